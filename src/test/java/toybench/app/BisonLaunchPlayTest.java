package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import javafx.geometry.Dimension2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TouchPoint;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.BisonLaunch;
import toybench.games.bisonlaunch.progress.Bank;
import toybench.games.bisonlaunch.progress.Progress;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.launcher.session.Opening;

/** Bison Launch with real clicks, keys and a pad, in the smallest window that it is made for. */
class BisonLaunchPlayTest extends PadTest {
  private static final String GAME = "bison-launch";
  private static final int PAD_A = SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
  private static final int SAVINGS = 1000;

  @Override
  Dimension2D size() {
    return new Dimension2D(568, 320);
  }

  @Test
  void aFlightPaysForAnUpgradeThatIsInForceAndStillThereAfterARestart() {
    Bank bank = bank();
    bank.credit(SAVINGS, 0);
    bank.settle();
    open(null, null, Map.of());
    click("#play");
    // The second half of a double click.
    delivered(1, () -> clickOn(MouseButton.PRIMARY));
    aim();
    assertThat(flight().stage()).isEqualTo(Flight.Stage.AIMING);
    click("#window-button");
    run(0);
    assertThat(text("#hud-shout")).isEqualTo("PERFECT!");
    pass(0.75);
    hold(0.05, KeyCode.SPACE);
    assertThat(flight().haul().slams()).isOne();
    Flight first = flight();
    land();

    // None of these late slams is taken for a press on the shop.
    pass(1.25);
    click("#buy-glider");
    push(PAD_A);
    holdDown(KeyCode.SPACE);
    pass(0.75);
    delivered(1, () -> release(KeyCode.SPACE));
    assertThat(flight()).isSameAs(first);
    long coins = SAVINGS + first.haul().coins();
    assertThat(bank.settle()).isEqualTo(new Progress(coins, first.score(), new TreeMap<>()));
    assertThat(text("#result-coins")).isEqualTo("+" + first.haul().coins());

    focus(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT, "buy-slam-power");
    focus(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, "buy-top-speed");
    click("#buy-top-speed");
    assertThat(bank.settle().coins()).isLessThan(coins);
    click("#play-again");
    assertThat(flight().topSpeed()).isGreaterThan(first.topSpeed());
    assertThat(flight().setup().seed()).isNotEqualTo(first.setup().seed());

    restartApp();
    open(null, null, Map.of("glider", "5"));
    assertThat(text("#title-best")).isEqualTo(String.format(Locale.US, "%,d m", first.score()));
    assertThat(flight().setup().options())
        .isEqualTo(Map.of("top-speed", "1", "glider", "0", "slam-power", "0"));
  }

  @Test
  void mouseFingersAndPadEachHoldTheSlamAndThePauseButtonOnlyPauses() {
    open(7L, null, Map.of("slam-power", "5"));
    push(PAD_A);
    aim();
    push(PAD_A);
    assertThat(flight().stage()).isEqualTo(Flight.Stage.FLYING);
    pass(0.75);

    Node window = find("#window-button");
    touch(window, 1, TouchPoint.State.PRESSED, 0);
    touch(window, 2, TouchPoint.State.PRESSED, 40);
    touch(window, 1, TouchPoint.State.RELEASED, 0);
    assertDivesUntil(() -> touch(window, 2, TouchPoint.State.RELEASED, 40));
    assertThat(shows("#touch-stick")).isFalse();
    interact(() -> pad.button(PAD_A, true));
    assertDivesUntil(() -> interact(() -> pad.button(PAD_A, false)));
    moveTo(window).press(MouseButton.PRIMARY);
    await("the press", window::isPressed);
    assertDivesUntil(() -> delivered(1, () -> release(MouseButton.PRIMARY)));

    click("#pause");
    run(0);
    assertThat(flight().haul().slams()).isEqualTo(3);
    click("#restart");
    assertThat(flight().setup().seed()).isEqualTo(7);
    assertThat(flight().setup().options().values()).containsOnly("0");
  }

  @Test
  void aRunLeftPartWayKeepsItsCoinsButReplaysBotsAndPracticeEarnNothing() {
    open(7L, null, Map.of());
    click("#play");
    launch();
    flyToACoin();
    Progress earned = new Progress(flight().haul().coins(), flight().score(), new TreeMap<>());
    interact(session()::home);
    assertThat(bank().settle()).isEqualTo(earned);

    click("#last-run");
    land();
    pass(1.75);
    assertThat(text("#result-remark")).startsWith("Replay");
    click("#play-again");
    interact(() -> session().playback().setBot(BotSkill.EXPERT));
    flyToACoin();

    assertThat(text("#hud-unpaid")).startsWith("Assisted");

    open(7L, "picnic", Map.of());
    assertThat(text("#title-note")).startsWith("Practice");
    click("#play");
    launch();
    flyToACoin();
    interact(session()::leave);
    assertThat(bank().settle()).isEqualTo(earned);
  }

  private void assertDivesUntil(Runnable letGo) {
    run(2 * Ticks.SECONDS);
    assertThat(flight().bison().diving()).isTrue();
    letGo.run();
    run(0);
    assertThat(flight().bison().diving()).isFalse();
  }

  private void open(Long seed, String level, Map<String, String> options) {
    Pack pack = Pack.in(home().pack(), new BisonLaunch().content().builtIn());
    LiveContent content = new LiveContent(pack, pack.builtIn(), Map.of());
    interact(() -> shell.open(GAME, new Opening(content, seed, level, options, false, null, null)));
    awaitGame();
  }

  private void aim() {
    pass(0.25);
    while (flight().stage() == Flight.Stage.AIMING
        && !flight().gauge().inGreen(flight().tuning().gauge())) {
      run(0);
    }
  }

  private void launch() {
    aim();
    tap(KeyCode.SPACE);
  }

  private void flyToACoin() {
    passUntil(() -> flight().haul().coins() > 0 || session().playback().over());
    assertThat(flight().haul().coins()).isPositive();
  }

  private void land() {
    passUntil(session().playback()::over);
  }

  /** In the longest frames that the shell plays whole, which cost the least to draw. */
  private void pass(double seconds) {
    interact(() -> IntStream.range(0, (int) (4 * seconds)).forEach(_ -> shell.frame(0.25)));
  }

  private void passUntil(BooleanSupplier done) {
    interact(() -> {
      for (int frame = 0; frame < 2400 && !done.getAsBoolean(); frame++) {
        shell.frame(0.25);
      }
    });
  }

  private Flight flight() {
    return (Flight) session().playback().run().simulation();
  }

  private Bank bank() {
    return new Bank(home().gameData(GAME), _ -> {});
  }
}
