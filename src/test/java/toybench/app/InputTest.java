package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.scene.input.KeyCode;
import javafx.scene.input.TouchPoint;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Stat;
import toybench.games.monsterblock.rules.Action;
import toybench.launcher.store.Settings;
import toybench.ui.image.Offscreen;

class InputTest extends WindowTest {
  @Test
  void twoFingersMoveAndClawAtTheSameTime() {
    openGame();
    startRound();
    touch(find("#hud"), 9, TouchPoint.State.PRESSED, 0);
    run(0);
    assertThat(shows("#touch-stick")).as("a touch brings up the touch controls").isTrue();
    interact(() -> Offscreen.layOut(shell.scene()));

    touch(find("#touch-stick"), 1, TouchPoint.State.PRESSED, 0);
    touch(find("#touch-stick"), 1, TouchPoint.State.MOVED, -60);
    touch(find("#touch-claw"), 2, TouchPoint.State.PRESSED, 0);
    run(1.5);
    assertThat(lastInput().held(Action.CLAW)).isTrue();
    assertThat(lastInput().move().length()).isCloseTo(1, within(0.01));
    assertThat(round().score()).isPositive();

    touch(find("#touch-claw"), 2, TouchPoint.State.RELEASED, 0);
    run(0);
    assertThat(lastInput().buttons()).isZero();
    assertThat(lastInput().move().length()).isPositive();
  }

  @Test
  void aMouseWorksTheTouchControlsToo() {
    interact(() -> shell.studio().preferences().touchControls().set(Settings.Switch.ON));
    openGame();
    startRound();
    run(0);
    click("#touch-stomp");
    run(0);
    assertThat(round().stats()).contains(new Stat("stomps", 1));
    drag("#touch-stick").moveBy(50, 0);
    run(0.3);
    assertThat(round().monster().x()).isPositive();
    delivered(1, this::drop);
    run(0);
    assertThat(lastInput()).isEqualTo(InputFrame.NONE);
  }

  @Test
  void aKeyCanBeReboundAConflictIsShownAndItSurvivesARestart() {
    openGame();
    click("#settings");
    click("#settings-keys");
    click("#key-stomp-0");
    tap(KeyCode.E);
    assertThat(text("#key-conflicts")).contains("E is set for both", "Grab", "Stomp");
    click("#key-stomp-0");
    tap(KeyCode.Q);
    assertThat(shows("#key-conflicts")).isFalse();

    restartApp();
    openGame();
    startRound();
    tap(KeyCode.R);
    assertThat(round().stompWait()).isZero();
    tap(KeyCode.Q);
    assertThat(round().stompWait()).isPositive();
    assertThat(text("#chip-stomp .key-cap")).isEqualTo("Q");
  }

  private InputFrame lastInput() {
    return session().playback().run().script().inputs().getLast();
  }
}
