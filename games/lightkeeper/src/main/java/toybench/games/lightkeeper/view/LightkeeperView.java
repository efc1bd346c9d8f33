package toybench.games.lightkeeper.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.space.Vec3;
import toybench.games.lightkeeper.progress.Achievement;
import toybench.games.lightkeeper.progress.Chronicle;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.view.menu.Icons;
import toybench.games.lightkeeper.view.menu.Menus;
import toybench.games.lightkeeper.view.scene.Sprites;
import toybench.games.lightkeeper.view.scene.Stage;
import toybench.ui.game.Delay;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.game.Screens;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.text.Words;

/** The stage, under the menus or the HUD. */
final class LightkeeperView implements GameView<Journey> {
  /** The being of light flies free before the result shows. */
  private static final double RESULT_DELAY_SECONDS = 1.9;

  /** About how much of the picture the result covers. */
  private static final double RESULT_WIDTH_SHARE = 0.4;

  private final GameHost host;
  private final Delay resultDelay = new Delay();
  private final Stage stage;
  private final PixelCanvas canvas = new PixelCanvas(Stage.WIDTH, Stage.HEIGHT);
  private final Chronicle chronicle;
  private final Sounds sounds;
  private final Hud hud;
  private final Menus menus;
  private final Screens screens;
  private @Nullable Content played;

  /** The result then opens on the right, so that it hides neither him nor the cage. */
  private boolean heroOnTheLeft;

  LightkeeperView(GameHost host) {
    this.host = host;
    Sprites sprites = new Sprites();
    stage = new Stage(sprites);
    sounds = new Sounds(host);
    chronicle = new Chronicle(host.dataFolder(), host.notices()::warn, this::announce);
    Icons icons = new Icons(sprites);
    hud = new Hud(host, icons, canvas.pictureBounds());
    menus = new Menus(host, chronicle, icons);
    menus.palette().subscribe(stage::setPalette);
    screens = new Screens(host, canvas, "lightkeeper");
  }

  @Override
  public Region node() {
    return screens.node();
  }

  @Override
  public void show(Content content, Journey state) {
    played = content;
    stage.show(state);
    hud.show(state);
    menus.show(content, state);
  }

  @Override
  public void jumpTo(Journey state) {
    hud.hush();
    sounds.jumpTo(state);
  }

  @Override
  public void keepInView(List<Vec3> fromHero) {
    stage.keepInView(fromHero);
  }

  @Override
  public void enterTitle() {
    resultDelay.cancel();
    stage.setTouring(true);
    sounds.title();
    screens.show(menus.node());
    menus.openTitle();
  }

  @Override
  public void enterPlay() {
    resultDelay.cancel();
    stage.setTouring(false);
    screens.show(hud.node());
    hud.begin();
    chronicle.begin();
  }

  @Override
  public void enterResult(RunResult result) {
    resultDelay.after(RESULT_DELAY_SECONDS, () -> showResult(result));
    menus.runEnded();
  }

  @Override
  public void onTick(Journey state) {
    stage.onTick(state);
    hud.onTick(state);
    sounds.onTick(state);
    if (!state.happenings().isEmpty() && host.flow().kind() == RunKind.RANKED) {
      chronicle.watch(state, Objects.requireNonNull(played));
    }
    rumble(state);
  }

  @Override
  public void draw(Journey state, double betweenTicks, double seconds) {
    sounds.advance(seconds);
    resultDelay.advance(seconds);
    stage.setReducedMotion(host.comfort().reducedMotion());
    stage.setShake(host.comfort().shake());
    canvas.show(stage.draw(state, betweenTicks, seconds));
    double column = state.hero().box().centreX() - stage.view().x();
    heroOnTheLeft = column < Stage.WIDTH * RESULT_WIDTH_SHARE;
    if (hud.node().getParent() != null) {
      hud.draw(state, seconds);
      canvas.centreOn(column);
    } else {
      menus.advance(seconds);
    }
  }

  @Override
  public Optional<Point2D> onScreen(Vec3 place) {
    return Optional.of(canvas.toLocal(place.x() - stage.view().x(), place.y() - stage.view().y()));
  }

  @Override
  public boolean back() {
    return menus.node().getParent() != null && menus.back();
  }

  @Override
  public Optional<Node> pauseCard() {
    return Optional.of(menus.pauseCard());
  }

  @Override
  public void setShowColliders(boolean shown) {
    stage.setShowColliders(shown);
  }

  @Override
  public void close() {
    sounds.close();
  }

  private void showResult(RunResult result) {
    screens.show(menus.node());
    boolean ending = menus.openResult(result, heroOnTheLeft ? Pos.CENTER_RIGHT : Pos.CENTER_LEFT);
    sounds.result(ending);
  }

  private void announce(Achievement achievement) {
    Words words = host.words();
    host.notices().inform(words.get("achievement.earned", words.get("achievement." + achievement)));
    sounds.achievement();
  }

  private void rumble(Journey state) {
    for (Happening happening : state.happenings()) {
      switch (happening.kind()) {
        case DASHED, ENEMY_BEATEN, SPRUNG -> host.rumble(0.25, 0.07);
        case HURT, FELL, BOSS_CRASH, BOSS_HIT, BOSS_ENRAGED -> host.rumble(0.7, 0.18);
        case BOSS_DOWN -> host.rumble(1, 0.5);
        default -> {}
      }
    }
  }
}
