package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.sim.InputFrame;
import toybench.games.monsterblock.rules.Car;
import toybench.games.monsterblock.rules.Layout;
import toybench.ui.fx.FxThread;
import toybench.ui.sound.Mixer;
import toybench.ui.three.Viewport;

class PlayTest extends WindowTest {
  @Override
  Mixer newMixer() {
    return new Mixer();
  }

  @ParameterizedTest
  @ValueSource(strings = {"munch", "bongo", "bolt"})
  void aPlayerGoesFromTheLauncherThroughARoundAndHome(String monster) {
    openGame();
    click("#monster-" + monster);
    startRound();
    assertThat(round().monsterId()).isEqualTo(monster);
    assertThat(this.<Viewport>find(".monster-block > *").world().lookupAll(".city_building"))
        .hasSize(16);

    tap(KeyCode.E);
    assertThat(round().heldCar()).isNotNull();
    hold(0.8, KeyCode.W);
    assertThat(round().monster().z()).as("up the screen is away from the camera").isLessThan(10);
    hold(0.5, KeyCode.SPACE);
    assertThat(round().score()).as("two swipes").isEqualTo(40);
    tap(KeyCode.E);
    run(1);
    assertThat(round().cars().getFirst().state()).isEqualTo(Car.State.WRECKED);
    tap(KeyCode.R);
    assertThat(text("#chip-stomp .chip-name")).isEqualTo("7 s");

    tap(KeyCode.ESCAPE);
    double paused = round().secondsLeft();
    run(3);
    assertThat(round().secondsLeft()).isEqualTo(paused);
    click("#resume");
    finishRound();
    long score = round().score();
    assertThat(text("#final-score").replace(",", "")).isEqualTo(String.valueOf(score));
    assertThat(text(".standing")).isEqualTo("New best!");
    assertThat(
            Cli.run(folder, "replay", home().lastRun("monster-block"), "--verify", "--json")
                .line()
                .get("score")
                .asLong())
        .isEqualTo(score);

    Layout block = round().city().layout();
    click("#play-again");
    assertThat(round().score()).isZero();
    assertThat(round().city().layout()).isEqualTo(block);
    tap(KeyCode.ESCAPE);
    click("#home");
    click("#all-games");
    assertThat(shows("#launcher")).isTrue();

    restartApp();
    openGame();
    assertThat(round().monsterId()).isEqualTo(monster);
    assertThat(session().best()).isEqualTo(score);
  }

  @Test
  void losingTheFocusPausesAndLetsGoOfEveryKey() {
    openGame();
    startRound();
    holdDown(KeyCode.D, KeyCode.SPACE);
    run(0.3);
    Stage other = FxThread.call(Stage::new);
    interact(other::show);
    interact(other::requestFocus);
    await("the pause", () -> shows("#pause-dialog"));
    release(KeyCode.D, KeyCode.SPACE);
    interact(other::close);
    click("#resume");
    run(0.5);
    assertThat(session().playback().run().script().inputs().getLast()).isEqualTo(InputFrame.NONE);
    assertThat(round().monster().speed()).isZero();
  }

  @Test
  void aBadBlockNumberStartsNoRound() {
    openGame();
    click("#block");
    tap(KeyCode.X);
    click("#play");
    assertThat(shows("#title-screen")).isTrue();
    assertThat(notices()).singleElement().asString().contains("is not a block number");
  }

  @Test
  void aRoundIsHeardUnlessItIsMuted() {
    interact(() -> shell.studio().preferences().musicVolume().set(0));
    openGame();
    startRound();
    await("the sounds to be decoded", PlayTest::noSoundIsLoading);
    assertThat(loudestOver(3)).isPositive();
    assertThat(loudestOver(0.1)).isLessThan(0.001);
    tap(KeyCode.R);
    assertThat(loudestOver(0.3)).isBetween(0.1, 1.0);
    tap(KeyCode.ESCAPE);
    click("#pause-settings");
    click("#mute-true");
    loudestOver(0.2);
    assertThat(loudestOver(0.3)).isZero();
  }

  @Test
  void theLastRunCanBeWatchedAndSetsNoBest() {
    openGame();
    startRound();
    tap(KeyCode.R);
    long score = round().score();
    tap(KeyCode.ESCAPE);
    click("#home");
    click("#last-run");
    run(0);
    assertThat(text("#run-badge")).isEqualTo("Replay");
    tap(KeyCode.F1);
    assertThat(shows("#value-round-seconds"))
        .as("the tuner does not offer values that a replay ignores")
        .isFalse();
    run(3);
    assertThat(shows("#result-screen")).isTrue();
    assertThat(round().score()).isEqualTo(score).isPositive();
    assertThat(session().best()).isZero();
  }

  @Test
  void settingsActAtOnceAndSurviveARestart() {
    click("#settings");
    click("#language-zh");
    assertThat(text("#settings-done")).isEqualTo("完成");
    click("#motion-on");
    restartApp();
    assertThat(text("#paste-link")).isEqualTo("粘贴挑战链接");
    assertThat(FxThread.call(shell.studio().preferences()::reducedMotion)).isTrue();
    assertThat(FxThread.call(shell.studio().preferences()::shake)).isFalse();
  }

  /** A mixer's loader ends when it has nothing left to do. */
  private static boolean noSoundIsLoading() {
    return Thread.getAllStackTraces().keySet().stream()
        .noneMatch(thread -> thread.getName().equals("sound-loader"));
  }

  private double loudestOver(double seconds) {
    float[] mix = new float[2 * (int) (seconds * 44_100)];
    mixer.mix(mix);
    return IntStream.range(0, mix.length).mapToDouble(i -> Math.abs(mix[i])).max().orElseThrow();
  }
}
