package toybench.games.ragdollvolleyball.view;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.space.Vec3;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.games.ragdollvolleyball.view.hud.Hud;
import toybench.games.ragdollvolleyball.view.menu.Dare;
import toybench.games.ragdollvolleyball.view.menu.ResultScreen;
import toybench.games.ragdollvolleyball.view.menu.TitleScreen;
import toybench.games.ragdollvolleyball.view.world.World;
import toybench.ui.game.Delay;
import toybench.ui.game.GameFlow;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunResult;
import toybench.ui.game.Screens;

/** The gym, under the title, the HUD or the result. */
final class RagdollVolleyballView implements GameView<Match> {
  /** The last call is read, and the players let go, before the result shows. */
  private static final double RESULT_DELAY_SECONDS = 1.6;

  /** Few enough digits to read out to a friend. */
  private static final long SEEDS = 1_000_000;

  private final GameHost host;
  private final Delay resultDelay = new Delay();
  private final World world;
  private final Grabbing grabbing;
  private final Sounds sounds;
  private final Hud hud;
  private final TitleScreen title;
  private final Screens screens;
  private @Nullable Match match;
  private Screen screen = Screen.TITLE;
  private boolean setUpBefore;

  private enum Screen {
    TITLE,
    HUD,
    RESULT
  }

  RagdollVolleyballView(GameHost host) {
    this.host = host;
    world = new World(host);
    grabbing = new Grabbing(host.controls(), world);
    sounds = new Sounds(host);
    hud = new Hud(host, world);
    title = new TitleScreen(host);
    screens = new Screens(host, world.node(), "ragdoll-volleyball");
  }

  @Override
  public Region node() {
    return screens.node();
  }

  /** The CPU plays by the seed, so each match gets a new one unless one was asked for. */
  @Override
  public RunSetup setUpRun(Content content, RunSetup proposed) {
    GameFlow flow = host.flow();
    RunSetup setup =
        proposed.withSeed(
            flow.givenSeed().orElseGet(() -> ThreadLocalRandom.current().nextLong(SEEDS)));
    boolean dared = !setUpBefore && flow.scoreToBeat().isPresent();
    setUpBefore = true;
    return dared ? setup.withOption(Rival.OPTION, Dare.RIVAL.toString()) : setup;
  }

  @Override
  public void show(Content content, Match state) {
    world.show(state);
    title.show(state);
    if (!state.equals(match)) {
      match = state;
      host.controls().setTwoSeats(state.rival() == Rival.HUMAN);
      hud.begin(state);
    }
  }

  @Override
  public void jumpTo(Match state) {
    world.cut();
    hud.cut(state);
    sounds.jumpTo();
  }

  @Override
  public void enterTitle() {
    resultDelay.cancel();
    world.enterTitle();
    sounds.enterTitle();
    showMenu(Screen.TITLE, title.page());
  }

  @Override
  public void enterPlay() {
    resultDelay.cancel();
    world.enterPlay();
    sounds.enterPlay();
    screen = Screen.HUD;
    hud.setPlaying(true);
    screens.show(grabbing.node(), hud.node());
  }

  @Override
  public void enterResult(RunResult result) {
    Match ended = Objects.requireNonNull(match);
    ResultScreen page = new ResultScreen(host, ended, result);
    resultDelay.after(
        RESULT_DELAY_SECONDS,
        () -> showMenu(Screen.RESULT, page.create(() -> screens.savePicture(page.poster()))));
    world.enterResult();
    sounds.enterResult(ended);
    hud.setPlaying(false);
  }

  @Override
  public void onTick(Match state) {
    world.onTick(state);
    sounds.onTick(state);
    hud.onTick(state);
  }

  @Override
  public void draw(Match state, double betweenTicks, double seconds) {
    resultDelay.advance(seconds);
    world.draw(state, betweenTicks, seconds);
    sounds.advance(seconds);
    if (screen == Screen.HUD) {
      hud.draw(state, seconds);
    } else if (screen == Screen.TITLE) {
      title.advance(seconds);
    }
  }

  @Override
  public Optional<Point2D> onScreen(Vec3 place) {
    return Optional.of(world.toScreen(place.x(), place.y())).map(at -> new Point2D(at.x(), at.y()));
  }

  @Override
  public InputFrame interpret(InputFrame input) {
    return grabbing.addTo(input, Objects.requireNonNull(match));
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

  private void showMenu(Screen next, Region page) {
    screen = next;
    screens.showMenu(page);
  }
}
