package toybench.ui.input;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.KeyCode;
import toybench.ui.text.Words;

/** What hints call the key or the pad's button of an action. */
public final class ControlNames {
  private final Controls controls;
  private final Words words;

  public ControlNames(Controls controls, Words words) {
    this.controls = controls;
    this.words = words;
  }

  public static String of(KeyCode key, Words words) {
    return words.find("key." + Words.keyOf(key)).orElse(key.getName());
  }

  /** Follows the language, the bindings and the device in use. */
  public ObservableValue<String> of(Enum<?> action) {
    return following(() -> name(action));
  }

  /** The four keys that move, or the stick. */
  public ObservableValue<String> ofMoving() {
    return following(() -> {
      if (controls.device().get() == Device.GAMEPAD) {
        return words.get("pad.stick");
      }
      return movingKeys(Seat.FIRST);
    });
  }

  /** The four keys that move a seat's player, whatever device is in use. */
  public ObservableValue<String> ofMovingKeys(Seat seat) {
    return following(() -> movingKeys(seat));
  }

  private String movingKeys(Seat seat) {
    List<String> keys =
        Stream.of(CommonAction.UP, CommonAction.LEFT, CommonAction.DOWN, CommonAction.RIGHT)
            .map(action -> seat == Seat.FIRST ? action : SecondAction.matching(action))
            .map(action -> keyName(controls.bindingOf(action)))
            .toList();
    return String.join(keys.stream().allMatch(key -> key.length() == 1) ? "" : " ", keys);
  }

  private ObservableValue<String> following(Supplier<String> name) {
    return words.following(name, controls.bindings(), controls.device());
  }

  private String name(Enum<?> action) {
    ActionBinding binding = controls.bindingOf(action);
    if (controls.device().get() == Device.GAMEPAD) {
      return words.get("pad." + Words.keyOf(binding.padButton()));
    }
    return keyName(binding);
  }

  private String keyName(ActionBinding binding) {
    return binding.keys().isEmpty() ? words.get("key.none") : of(binding.keys().getFirst(), words);
  }
}
