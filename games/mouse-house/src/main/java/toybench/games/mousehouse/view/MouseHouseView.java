package toybench.games.mousehouse.view;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.document.SaveFile;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.progress.Best;
import toybench.games.mousehouse.progress.Progress;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.view.hud.Hud;
import toybench.games.mousehouse.view.menu.ResultScreen;
import toybench.games.mousehouse.view.menu.TitleScreen;
import toybench.games.mousehouse.view.world.World;
import toybench.ui.game.Delay;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunKind;
import toybench.ui.game.RunResult;
import toybench.ui.game.Screens;
import toybench.ui.widget.MenuPage;

/** The room, under the title, the HUD or the result. */
final class MouseHouseView implements GameView<Race> {
  /**
   * The cheer or the snap plays out, and a thumb still on jump lets go, before the result shows.
   */
  private static final double RESULT_DELAY_SECONDS = 1.6;

  private final GameHost host;
  private final Delay resultDelay = new Delay();
  private final World world;
  private final Orbiting orbiting;
  private final Sounds sounds;
  private final Hud hud;
  private final TitleScreen title;
  private final SaveFile<Progress> progress;
  private final Screens screens;
  private @Nullable Content content;
  private @Nullable Race race;
  private @Nullable MenuPage menu;

  MouseHouseView(GameHost host) {
    this.host = host;
    progress =
        new SaveFile<>(
            host.dataFolder().resolve("progress.json"),
            Progress.TYPE,
            Progress.NONE,
            host.notices()::warn);
    world = new World(host);
    orbiting = new Orbiting(host.controls(), world);
    sounds = new Sounds(host);
    hud = new Hud(host);
    title = new TitleScreen(host);
    screens = new Screens(host, world.node(), "mouse-house");
  }

  @Override
  public Region node() {
    return screens.node();
  }

  @Override
  public void show(Content shown, Race state) {
    boolean another = !state.equals(race);
    content = shown;
    race = state;
    world.show(state);
    title.show(shown, state, progress.value(), scoreToBeat());
    // The tuner can replace a run in its first tick, with another number of ghosts.
    if (another) {
      beginHud();
    }
  }

  @Override
  public void jumpTo(Race state) {
    world.jumpTo(state);
    hud.hush();
    sounds.jumpTo(state);
  }

  @Override
  public void keepInView(List<Vec3> fromHero) {
    world.keepInView(fromHero);
  }

  @Override
  public void enterTitle() {
    resultDelay.cancel();
    world.enterTitle();
    sounds.enterTitle();
    showMenu(title.page());
  }

  @Override
  public void enterPlay() {
    resultDelay.cancel();
    world.enterPlay();
    sounds.enterPlay();
    showHud();
  }

  @Override
  public void enterResult(RunResult result) {
    Race ended = Objects.requireNonNull(race);
    Content raced = Objects.requireNonNull(content);
    Optional<Best> before = progress.value().best(ended.level(), ended.mode(), raced);
    if (result.kind() == RunKind.RANKED && ended.outcome() == Outcome.WON) {
      progress.update(saved ->
          saved.with(ended.level(), ended.mode(), Best.of(ended).on(raced, ended.level())));
    }
    ResultScreen screen = new ResultScreen(host, ended, result, courses(), before, scoreToBeat());
    resultDelay.after(
        RESULT_DELAY_SECONDS,
        () -> showMenu(screen.create(() -> screens.savePicture(screen.poster()))));
    world.enterResult();
    sounds.enterResult(ended);
    hud.end(ended.outcome());
  }

  @Override
  public void onTick(Race state) {
    world.onTick(state);
    sounds.onTick(state);
    hud.onTick(state);
  }

  @Override
  public void draw(Race state, double betweenTicks, double seconds) {
    resultDelay.advance(seconds);
    if (menu == null) {
      orbiting.advance(seconds);
      hud.draw(state, seconds);
    } else {
      title.advance(seconds);
    }
    world.draw(state, betweenTicks, seconds);
    sounds.advance(seconds);
  }

  @Override
  public Optional<Point2D> onScreen(Vec3 place) {
    return world.onScreen(place);
  }

  @Override
  public InputFrame interpret(InputFrame input) {
    return new InputFrame(
        world.toRoom(input.move()), input.look(), input.pointer(), input.buttons());
  }

  @Override
  public boolean loading() {
    return world.loading();
  }

  @Override
  public void setShowColliders(boolean shown) {
    world.setShowColliders(shown);
  }

  @Override
  public void close() {
    world.close();
    sounds.close();
  }

  private void beginHud() {
    hud.begin(Objects.requireNonNull(race), progress.value().equals(Progress.NONE), scoreToBeat());
  }

  private void showHud() {
    menu = null;
    screens.show(orbiting.node(), hud.node());
  }

  private void showMenu(MenuPage page) {
    menu = page;
    screens.showMenu(page);
  }

  private List<String> courses() {
    return CourseSpec.ids(Objects.requireNonNull(content));
  }

  /** A link names no course, so its dare is on the first. */
  private OptionalLong scoreToBeat() {
    boolean first = courses().indexOf(Objects.requireNonNull(race).level()) == 0;
    return first ? host.flow().scoreToBeat() : OptionalLong.empty();
  }
}
