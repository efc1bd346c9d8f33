package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TouchPoint;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.testfx.robot.Motion;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.RagdollVolleyball;
import toybench.games.ragdollvolleyball.rules.Action;
import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Limb;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Phase;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.rules.Tuning;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;

/** Ragdoll Volleyball under a real mouse, real keys, pads and fingers. */
class RagdollVolleyballPlayTest extends PadTest {
  @Override
  Dimension2D size() {
    return new Dimension2D(568, 320);
  }

  @Test
  void theTorsoFollowsADragWithLagAndTheLimbsSwingUntilAPauseLetsGo() {
    start("middle");
    Athlete her = match().athlete(Side.LEFT);
    double startX = her.chestX();
    double arm = armAngle(her);
    assertThat(shows("#hud-hints")).as("a new player is told the controls").isTrue();

    moveTo(onCourt(0.42, 0.72), Motion.DIRECT).press(MouseButton.PRIMARY);
    await("the grab", () -> session().controls().holds(Side.LEFT));
    run(0.1);
    assertThat(her.chestX()).as("she lags behind").isBetween(startX + 0.02, her.targetX() - 1);
    run(0.2);
    assertThat(Math.abs(armAngle(her) - arm)).as("the arm swings").isGreaterThan(0.1);
    run(1);
    assertThat(her.chestX()).isCloseTo(her.targetX(), within(0.3));

    moveTo(onCourt(1.1, 0.72), Motion.DIRECT);
    await(
        "the pull from outside the window",
        () -> {
          shell.frame(Ticks.SECONDS);
          return lastInput().pointer().x() > match().halfWidth();
        });
    assertThat(lastInput().held(Action.GRAB)).isTrue();

    tap(KeyCode.ESCAPE);
    delivered(1, () -> release(MouseButton.PRIMARY));
    int tick = session().playback().run().tick();
    run(0.5);
    assertThat(session().playback().run().tick()).isEqualTo(tick);
    click("#resume");
    run(0.1);
    assertThat(her.held()).isFalse();
  }

  @Test
  void aServeWithTheMouseWinsAPointAndResetStartsAnotherMatch() {
    start("human");
    // Against the wall she is out of the ball's way.
    FxThread.run(() -> pad.lookStick(1, 1));
    run(1);
    moveTo(onCourt(0.27, 0.3), Motion.DIRECT).press(MouseButton.PRIMARY);
    await("the grab", () -> session().controls().holds(Side.LEFT));
    run(0.8);
    delivered(1, () -> release(MouseButton.PRIMARY));
    for (int step = 0; step < 40 && match().phase() != Phase.POINT; step++) {
      run(0.25);
    }
    assertThat(text("#points-left")).isEqualTo("1");
    assertThat(text("#call")).isEqualTo("Point to P1");

    click("#pause");
    assertThat(shows("#pause-dialog")).isTrue();
    click("#resume");
    Set<Long> seeds = new HashSet<>(Set.of(session().setup().seed()));
    for (int again = 0; again < 2; again++) {
      click("#reset");
      seeds.add(session().setup().seed());
    }
    run(0);
    assertThat(text("#points-left")).isEqualTo("0");
    assertThat(match().phase()).isEqualTo(Phase.SERVE);
    assertThat(seeds).hasSizeGreaterThan(1);
  }

  @Test
  void gravitySpringAndBounceChangedInTheTunerActInMidRally() {
    start("middle");
    run(1);
    hold(0.7, KeyCode.UP);
    assertThat(match().phase()).as("the arrows serve for a lone player").isEqualTo(Phase.RALLY);
    Match rally = match();
    double before = ballsAcceleration();

    tap(KeyCode.F1);
    tune("court-gravity", "7");

    assertThat(match()).isSameAs(rally);
    assertThat(rally.phase()).isEqualTo(Phase.RALLY);
    double share = 7 / defaultGravity();
    assertThat(ballsAcceleration() / before).isCloseTo(share, within(0.05));

    tune("spring-stiffness", "15");
    tune("ball-bounce", "0.2");
    run(Ticks.SECONDS);

    assertThat(rally.phase()).isEqualTo(Phase.RALLY);
    assertThat(rally.tuning().spring().stiffness()).isEqualTo(15);
    assertThat(rally.tuning().ball().bounce()).isEqualTo(0.2);
  }

  @Test
  void twoPeopleStartWithEnterAndPlayOnKeysOrFingers() {
    open();
    click("#opponent-human");
    tap(KeyCode.ENTER);
    run(0);
    interact(() -> Offscreen.layOut(shell.scene()));
    assertThat(shows("#title-screen")).isFalse();
    double left = chestX(Side.LEFT);
    double right = chestX(Side.RIGHT);
    hold(0.4, KeyCode.A, KeyCode.LEFT);
    assertThat(chestX(Side.LEFT)).isLessThan(left - 0.5);
    assertThat(chestX(Side.RIGHT)).isLessThan(right - 0.5);
    hold(0.1, KeyCode.RIGHT);
    holdDown(KeyCode.UP);
    run(0.05);
    assertSticks(Vec2.ZERO, new Vec2(0, -1));
    delivered(1, () -> release(KeyCode.UP));

    touch(find("#court"), 1, TouchPoint.State.PRESSED, -60, 70);
    touch(find("#court"), 2, TouchPoint.State.PRESSED, 60, 70);
    touch(find("#court"), 2, TouchPoint.State.MOVED, 220, 70);
    run(1.2);
    assertThat(chestX(Side.LEFT)).isGreaterThan(left + 1);
    assertThat(chestX(Side.RIGHT)).isGreaterThan(right + 1);
    touch(find("#court"), 1, TouchPoint.State.RELEASED, 0);
    run(0);
    assertThat(lastInput().held(Action.GRAB)).isFalse();
  }

  @Test
  void twoPadsKeepTheirSidesWhenOneIsSwappedAndOnePadServesBoth() {
    start("human");
    FxThread.run(() -> pad.stick(1, 0));
    FxThread.run(() -> pad.lookStick(-1, 0));
    run(0.05);
    assertSticks(new Vec2(1, 0), new Vec2(-1, 0));

    VirtualPad second = FxThread.call(VirtualPad::new);
    run(0.05);
    assertSticks(new Vec2(1, 0), Vec2.ZERO);
    FxThread.run(() -> second.button(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, true));
    run(0.2);
    assertSticks(new Vec2(1, 0), new Vec2(0, -1));
    assertThat(match().athlete(Side.RIGHT).airborne()).isTrue();

    FxThread.run(pad::unplug);
    run(0.05);
    assertThat(shows("#pause-dialog")).isTrue();
    pad = FxThread.call(VirtualPad::new);
    run(0.05);
    click("#resume");
    run(0.05);
    assertSticks(Vec2.ZERO, Vec2.ZERO);
    FxThread.run(() -> pad.stick(-1, 0));
    FxThread.run(() -> second.stick(1, 0));
    run(0.05);
    assertSticks(new Vec2(-1, 0), new Vec2(1, 0));
  }

  private void open() {
    interact(() -> this.<Button>find("#game-ragdoll-volleyball").fire());
    awaitGame();
  }

  private void start(String opponent) {
    open();
    interact(() -> this.<Button>find("#opponent-" + opponent).fire());
    interact(() -> this.<Button>find("#play").fire());
    run(0);
    interact(() -> Offscreen.layOut(shell.scene()));
  }

  private void tune(String key, String value) {
    interact(() -> this.<TextField>find("#value-" + key).requestFocus());
    interact(() -> this.<TextField>find("#value-" + key).selectAll());
    write(value);
    tap(KeyCode.ENTER);
  }

  private Point2D onCourt(double shareAcross, double shareDown) {
    Region court = find("#court");
    return court.localToScreen(shareAcross * court.getWidth(), shareDown * court.getHeight());
  }

  private void assertSticks(Vec2 left, Vec2 right) {
    assertThat(List.of(lastInput().move(), lastInput().look())).containsExactly(left, right);
  }

  private double ballsAcceleration() {
    double first = match().ball().y();
    run(Ticks.SECONDS);
    double second = match().ball().y();
    run(Ticks.SECONDS);
    return match().ball().y() - 2 * second + first;
  }

  private static double defaultGravity() {
    return new RagdollVolleyball().content().builtIn().get(Tuning.KIND).court().gravity();
  }

  private static double armAngle(Athlete athlete) {
    return athlete.limb(Limb.LEFT_UPPER_ARM).angle() - athlete.limb(Limb.TORSO).angle();
  }

  private double chestX(Side side) {
    return match().athlete(side).chestX();
  }

  private InputFrame lastInput() {
    return session().playback().run().script().inputs().getLast();
  }

  private Match match() {
    return (Match) session().playback().run().simulation();
  }
}
