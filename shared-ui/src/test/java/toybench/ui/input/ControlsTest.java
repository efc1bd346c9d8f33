package toybench.ui.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;

class ControlsTest {
  private final Controls controls = new Controls(ActionBinding.COMMON);

  @Test
  void theCameraIsTurnedOutsideTheInputFrameUntilAllIsLetGo() {
    Controls camera =
        new Controls(
            List.of(new ActionBinding(CameraAction.TURN_LEFT, List.of(KeyCode.Q), PadButton.WEST)));
    camera.press(Device.KEYBOARD, KeyCode.Q, CameraAction.TURN_LEFT);
    camera.setLookStick(new Vec2(0.5, 0.25));

    assertThat(camera.look()).isEqualTo(new Vec2(-0.5, 0.25));
    assertThat(camera.nextFrame()).isEqualTo(InputFrame.NONE);
    camera.clear();
    assertThat(camera.look()).isEqualTo(Vec2.ZERO);
  }

  @Test
  void tapsThatComeWithinOneSlowFrameAreEachSeen() {
    tap();
    tap();
    tap();

    assertThat(nextTicks(6)).containsExactly(1.0, 0.0, 1.0, 0.0, 1.0, 0.0);
  }

  @Test
  void aKeyThatIsLetGoAndPressedAgainBetweenTicksIsSeenToComeUp() {
    controls.press(Device.KEYBOARD, KeyCode.D, CommonAction.RIGHT);
    assertThat(nextTicks(1)).containsExactly(1.0);
    controls.release(KeyCode.D);
    controls.press(Device.KEYBOARD, KeyCode.D, CommonAction.RIGHT);

    assertThat(nextTicks(3)).containsExactly(0.0, 1.0, 1.0);
  }

  @Test
  void aRepeatOrASecondKeyForAHeldActionMakesNoGap() {
    controls.press(Device.KEYBOARD, KeyCode.D, CommonAction.RIGHT);
    assertThat(nextTicks(1)).containsExactly(1.0);
    controls.press(Device.KEYBOARD, KeyCode.D, CommonAction.RIGHT);
    controls.press(Device.KEYBOARD, KeyCode.RIGHT, CommonAction.RIGHT);

    assertThat(nextTicks(2)).containsExactly(1.0, 1.0);
  }

  @Test
  void theSecondSeatJoinsTheFirstUntilTwoPlayAndIsClearedWithIt() {
    Controls seats = new Controls(ActionBinding.TWO_SEATS);
    seats.press(Device.KEYBOARD, KeyCode.LEFT, SecondAction.SECOND_LEFT);
    assertThat(seats.nextFrame()).isEqualTo(InputFrame.moving(-1, 0));

    seats.setTwoSeats(true);
    assertThat(seats.nextFrame())
        .isEqualTo(new InputFrame(Vec2.ZERO, new Vec2(-1, 0), Vec2.ZERO, 0));

    seats.setSecondStick(new Vec2(0, 1));
    seats.clear();
    assertThat(seats.nextFrame()).isEqualTo(InputFrame.NONE);
  }

  @Test
  void twoSeatsSplitTheCommonKeysAndAKeyGivenToBothIsAConflict() {
    Keymap keys =
        new Keymap(
            Stream.concat(ActionBinding.COMMON.stream(), ActionBinding.TWO_SEATS.stream())
                .toList());
    assertThat(keys.conflicts()).isEmpty();
    assertThat(keys.with(SecondAction.SECOND_UP, 0, KeyCode.W).conflicts())
        .containsOnlyKeys(KeyCode.W);
  }

  private void tap() {
    controls.press(Device.KEYBOARD, KeyCode.D, CommonAction.RIGHT);
    controls.release(KeyCode.D);
  }

  private List<Double> nextTicks(int ticks) {
    return Stream.generate(() -> controls.nextFrame().move().x()).limit(ticks).toList();
  }
}
