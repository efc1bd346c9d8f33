package toybench.games.monsterblock.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Happening;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.view.world.Diorama;
import toybench.ui.fx.FxThread;
import toybench.ui.game.Delay;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.game.Screens;
import toybench.ui.widget.MenuPage;

/** The diorama, under the title, the HUD or the result. */
final class MonsterBlockView implements GameView<Round> {
  /** The last collapse plays out, and a hand still on the claw lets go, before the result shows. */
  private static final double RESULT_DELAY_SECONDS = 1.4;

  private static final double SETTLE_SECONDS = 3;
  private static final int SETTLE_STEPS = 20;

  private final GameHost host;
  private final Delay resultDelay = new Delay();
  private final Diorama diorama;
  private final Portraits portraits = new Portraits();
  private final Tripo tripo;
  private final Sounds sounds;
  private final Hud hud;
  private final TitleScreen title;
  private final Screens screens;
  private @Nullable Round round;
  private @Nullable MenuPage menu;

  MonsterBlockView(GameHost host) {
    this.host = host;
    diorama = new Diorama(reason -> host.notices().warn(host.words().get("model.failed", reason)));
    tripo = new Tripo(host, portraits);
    sounds = new Sounds(host);
    hud = new Hud(host, diorama::project);
    title = new TitleScreen(host, portraits, tripo, sounds);
    screens = new Screens(host, diorama.node(), "monster-block");
  }

  @Override
  public Region node() {
    return screens.node();
  }

  @Override
  public void show(Content content, Round state) {
    round = state;
    diorama.show(content, state);
    portraits.show(content);
    title.show(content, state);
  }

  @Override
  public void jumpTo(Round state) {
    diorama.jumpTo(state);
    hud.hush();
  }

  @Override
  public void keepInView(List<Vec3> fromHero) {
    diorama.keepInView(fromHero);
  }

  @Override
  public void enterTitle() {
    resultDelay.cancel();
    diorama.setShot(Diorama.Shot.TITLE);
    sounds.title();
    showMenu(title.page());
  }

  @Override
  public void enterPlay() {
    resultDelay.cancel();
    menu = null;
    diorama.setShot(Diorama.Shot.PLAY);
    screens.show(hud.node());
    hud.begin();
    sounds.begin(Objects.requireNonNull(round));
  }

  @Override
  public void enterResult(RunResult result) {
    boolean won = Objects.requireNonNull(round).outcome() == Outcome.WON;
    resultDelay.after(RESULT_DELAY_SECONDS, () -> showResult(result));
    hud.end(won);
    sounds.end(won);
  }

  @Override
  public void onTick(Round state) {
    diorama.onTick(state);
    hud.onTick(state);
    sounds.onTick(state);
    rumble(state);
  }

  @Override
  public void draw(Round state, double betweenTicks, double seconds) {
    resultDelay.advance(seconds);
    if (menu != null) {
      diorama.setFreeArea(menu.freeArea());
    }
    diorama.setReducedMotion(host.comfort().reducedMotion());
    diorama.setShake(host.comfort().shake());
    diorama.draw(state, betweenTicks, seconds);
    if (menu == null) {
      hud.draw(state, seconds);
    }
  }

  @Override
  public Optional<Point2D> onScreen(Vec3 place) {
    return diorama.onScreen(place);
  }

  @Override
  public InputFrame interpret(InputFrame input) {
    return new InputFrame(
        diorama.toWorld(input.move()), input.look(), input.pointer(), input.buttons());
  }

  @Override
  public Optional<Node> pauseCard() {
    return Optional.of(tripo.pauseCard());
  }

  @Override
  public boolean loading() {
    return diorama.loading();
  }

  @Override
  public void setShowColliders(boolean shown) {
    diorama.setShowColliders(shown);
  }

  @Override
  public void close() {
    diorama.close();
    sounds.close();
  }

  private void showResult(RunResult result) {
    Round ended = Objects.requireNonNull(round);
    diorama.setShot(Diorama.Shot.RESULT);
    sounds.result(result);
    showMenu(
        ResultScreen.create(host, ended, result, tripo, () -> saveScorecard(ended, result.kind())));
  }

  private void showMenu(MenuPage page) {
    menu = page;
    screens.showMenu(page);
  }

  private void rumble(Round state) {
    for (Happening happening : state.happenings()) {
      switch (happening) {
        case Happening.BuildingHit hit when hit.cause() == Happening.Cause.CLAW ->
            host.rumble(0.3, 0.06);
        case Happening.CarCrashed _ -> host.rumble(0.7, 0.18);
        case Happening.Stomped _, Happening.BuildingFell _ -> host.rumble(1, 0.25);
        default -> {}
      }
    }
  }

  /** The card borrows the diorama, so that it shows the very wreckage that is on screen. */
  private void saveScorecard(Round state, RunKind kind) {
    // The window may still be drawing it, from a texture that the card's size would take away.
    FxThread.awaitDrawing();
    StackPane root = screens.node();
    root.getChildren().remove(diorama.node());
    Image card =
        Scorecard.draw(
            host,
            state,
            kind,
            diorama,
            portraits.of(state.monsterId()),
            root.getScene().getStylesheets());
    root.getChildren().addFirst(diorama.node());
    root.layout();
    diorama.setFreeArea(Objects.requireNonNull(menu).freeArea());
    settle(diorama, state);
    host.sharing().savePicture(card);
  }

  /** Lets the camera finish its move, between two frames. */
  static void settle(Diorama diorama, Round state) {
    for (int step = 0; step < SETTLE_STEPS; step++) {
      diorama.draw(state, 1, SETTLE_SECONDS / SETTLE_STEPS);
    }
  }
}
