package toybench.ui.input;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import toybench.ui.text.Words;

/**
 * What works an action.
 *
 * @param action a {@link CommonAction}, {@link SecondAction} or {@link CameraAction}, or one of a
 *     game's buttons
 */
public record ActionBinding(Enum<?> action, List<KeyCode> keys, PadButton padButton) {
  /** WASD, the arrows and the pad's cross, and Esc, P and Start for pause. */
  public static final List<ActionBinding> COMMON =
      List.of(
          new ActionBinding(CommonAction.UP, List.of(KeyCode.W, KeyCode.UP), PadButton.UP),
          new ActionBinding(CommonAction.LEFT, List.of(KeyCode.A, KeyCode.LEFT), PadButton.LEFT),
          new ActionBinding(CommonAction.DOWN, List.of(KeyCode.S, KeyCode.DOWN), PadButton.DOWN),
          new ActionBinding(CommonAction.RIGHT, List.of(KeyCode.D, KeyCode.RIGHT), PadButton.RIGHT),
          new ActionBinding(CommonAction.PAUSE, List.of(KeyCode.P), PadButton.START));

  /** For a game that two can play: WASD for the first seat, and the arrows for the second. */
  public static final List<ActionBinding> TWO_SEATS =
      List.of(
          new ActionBinding(CommonAction.UP, List.of(KeyCode.W), PadButton.UP),
          new ActionBinding(CommonAction.LEFT, List.of(KeyCode.A), PadButton.LEFT),
          new ActionBinding(CommonAction.DOWN, List.of(KeyCode.S), PadButton.DOWN),
          new ActionBinding(CommonAction.RIGHT, List.of(KeyCode.D), PadButton.RIGHT),
          new ActionBinding(SecondAction.SECOND_UP, List.of(KeyCode.UP), PadButton.UP),
          new ActionBinding(SecondAction.SECOND_LEFT, List.of(KeyCode.LEFT), PadButton.LEFT),
          new ActionBinding(SecondAction.SECOND_DOWN, List.of(KeyCode.DOWN), PadButton.DOWN),
          new ActionBinding(SecondAction.SECOND_RIGHT, List.of(KeyCode.RIGHT), PadButton.RIGHT));

  public Optional<KeyCode> key(int slot) {
    return slot < keys.size() ? Optional.of(keys.get(slot)) : Optional.empty();
  }

  /** The action's name in settings, and after {@code action.} in the words. */
  public String name() {
    return Words.keyOf(action);
  }
}
