package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Dimension2D;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TouchPoint;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Vec2;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;
import toybench.ui.text.Clock;

/** Mouse House under real keys, a mouse, a pad and fingers. */
class MouseHousePlayTest extends PadTest {
  @Override
  Dimension2D size() {
    return new Dimension2D(420, 560);
  }

  @Test
  void keysMoveAsTheCameraFacesAndADragTheRightStickOrAKeyTurnsIt() {
    start("dash");
    assertThat(shows("#hud-hints")).as("a new player is told the controls").isTrue();
    hold(0.1, KeyCode.W, KeyCode.SPACE);
    assertThat(race().mouse().body().z()).isNegative();
    assertThat(race().mouse().body().y()).isGreaterThan(0.5);

    holdDown(KeyCode.W);
    double ahead = heading();
    assertThat(ahead).isCloseTo(0, within(5.0));
    drag(find("#orbit").localToScreen(210, 300), MouseButton.SECONDARY).moveBy(100, 0);
    delivered(1, this::drop);
    double dragged = heading();
    assertThat(dragged - ahead).isCloseTo(30, within(8.0));

    FxThread.run(() -> pad.lookStick(1, 0));
    run(0.2);
    FxThread.run(() -> pad.lookStick(0, 0));
    double pushed = heading();
    assertThat(pushed - dragged).isCloseTo(34, within(8.0));

    hold(0.2, KeyCode.Q);
    assertThat(heading() - pushed).isCloseTo(-34, within(8.0));
    assertThat(lastInput().buttons()).as("the camera is in no replay").isZero();
    assertThat(lastInput().look()).isEqualTo(Vec2.ZERO);
    delivered(1, () -> release(KeyCode.W));
  }

  @Test
  void threeFingersMoveOrbitAndJumpAtOnceAndATapReturnsFromAFall() {
    start("ledge");
    touch(find("#orbit"), 1, TouchPoint.State.PRESSED, 0);
    run(0);
    interact(() -> Offscreen.layOut(shell.scene()));
    assertThat(find("#touch-jump").getLayoutBounds().getWidth()).isGreaterThan(110);

    touch(find("#touch-stick"), 2, TouchPoint.State.PRESSED, -60);
    touch(find("#touch-jump"), 3, TouchPoint.State.PRESSED, 0);
    double ahead = heading();
    touch(find("#orbit"), 1, TouchPoint.State.MOVED, 80, 0);
    run(0.2);
    assertThat(heading() - ahead).isCloseTo(40, within(8.0));
    assertThat(lastInput().held(Action.JUMP)).isTrue();
    assertThat(race().mouse().body().y()).isGreaterThan(6);
    assertThat(shows("#hud-return")).isFalse();

    run(1);
    touch(find("#touch-stick"), 2, TouchPoint.State.RELEASED, 0);
    assertThat(text("#hud-return .key-cap")).isEqualTo("Tap");
    assertThat(shows("#hud-return")).isTrue();
    touch(find("#hud-return"), 4, TouchPoint.State.PRESSED, 0);
    run(race().course().tuning().race().returnTime() + 0.1);
    assertThat(race().mouse().body().y()).isCloseTo(5, within(0.1));
    assertThat(shows("#hud-return")).isFalse();
  }

  @Test
  void aWinShowsPlaceTimeAndCheeseAndItsBestsOutlastARestart() {
    start("dash");
    hold(1.5, KeyCode.W);
    run(2);

    String time = Clock.ofHundredths(race().seconds());
    String place = List.of("1st", "2nd", "3rd", "4th", "5th").get(race().place() - 1);
    assertThat(race().outcome()).isEqualTo(Outcome.WON);
    assertThat(text("#result-place")).isEqualTo(place);
    assertThat(text("#result-time")).isEqualTo(time);
    assertThat(text("#result-cheese")).isEqualTo("1/2");
    assertThat(shows("#new-best-time")).isTrue();
    assertThat(find("#standings").lookupAll(".standing")).hasSize(5);

    restartApp();
    open();
    assertThat(text("#course-dash .best-time")).isEqualTo(time);
    assertThat(text("#course-dash .medal")).isEqualTo(place);
    assertThat(text("#course-dash .best-cheese")).isEqualTo("1/2");
    click("#mode-one-life");
    assertThat(shows("#course-dash .best-time")).as("each mode has its own").isFalse();
    assertThat(Cli.run(folder.resolve("home"), "check", progressFile()).exit()).isZero();
  }

  @Test
  void theCameraTurnsWhileABotPlaysAndSuchARaceSetsNoBest() {
    start("dash");
    interact(() -> session().playback().setBot(BotSkill.IDLE));
    hold(0.1, KeyCode.E);
    interact(() -> session().playback().setBot(null));
    holdDown(KeyCode.W);
    assertThat(heading()).isCloseTo(17, within(5.0));
    delivered(1, () -> release(KeyCode.W));
    hold(0.1, KeyCode.Q);
    hold(1.5, KeyCode.W);
    run(2);

    assertThat(race().outcome()).isEqualTo(Outcome.WON);
    assertThat(text(".remark")).isEqualTo("Assisted: no best score");
    assertThat(progressFile()).doesNotExist();
  }

  @Test
  void aPadChoosesOneLifeWhichEndsAtATrap() {
    TinyCourses.writeDash(home());
    open();
    focus(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT, "mode-one-life");
    push(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
    focus(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, "course-dash");
    // It chooses the course, goes on to Play, and presses that.
    for (int press = 0; press < 3; press++) {
      push(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
    }
    run(race().countdown() + 0.1);
    hold(1, KeyCode.S);
    run(2);
    assertThat(text("#verdict")).isEqualTo("Game over");
    assertThat(progressFile()).doesNotExist();

    push(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(shows("#hud")).isTrue();
    assertThat(text("#hud-banner")).isEqualTo("3");
  }

  private void open() {
    interact(() -> this.<Button>find("#game-mouse-house").fire());
    awaitGame();
  }

  private void start(String course) {
    TinyCourses.writeDash(home());
    TinyCourses.writeLedge(home());
    open();
    for (String button : List.of("#course-" + course, "#play")) {
      interact(() -> {
        Offscreen.layOut(shell.scene());
        this.<Button>find(button).fire();
      });
    }
    awaitGame();
    run(race().countdown() + 0.1);
  }

  /** Where the stick now sends the mouse, in degrees to the right of the way it started. */
  private double heading() {
    run(0);
    Vec2 move = lastInput().move();
    assertThat(move.length()).isCloseTo(1, within(0.01));
    return Math.toDegrees(Math.atan2(move.x(), -move.y()));
  }

  private Path progressFile() {
    return home().gameData("mouse-house").resolve("progress.json");
  }

  private Race race() {
    return (Race) session().playback().run().simulation();
  }

  private InputFrame lastInput() {
    return session().playback().run().script().inputs().getLast();
  }
}
