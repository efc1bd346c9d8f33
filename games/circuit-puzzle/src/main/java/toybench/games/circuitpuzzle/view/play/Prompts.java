package toybench.games.circuitpuzzle.view.play;

import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import javafx.beans.value.ObservableValue;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.text.Words;

/** Says how to use the tool in hand, with the buttons of the device in use. */
final class Prompts {
  private final Words words;
  private final Map<Command, ObservableValue<String>> buttons = new EnumMap<>(Command.class);

  Prompts(Controls controls, Words words) {
    this.words = words;
    ControlNames names = new ControlNames(controls, words);
    for (Command command : Command.values()) {
      buttons.put(command, names.of(command));
    }
  }

  String of(Hand hand, Means means) {
    String doing =
        switch (hand.grip().orElse(null)) {
          case Hand.Drawing _ -> "drawing";
          case Hand.Carrying _ -> "carrying";
          case null, default -> hand.tool().measures() ? "meter" : Words.keyOf(hand.tool().kind());
        };
    return words.get(
        "prompt." + Words.keyOf(means) + "." + doing,
        name(Command.ACT),
        name(Command.ERASE),
        name(Command.UNDO),
        name(Command.PREVIOUS_TOOL),
        name(Command.NEXT_TOOL));
  }

  private String name(Command command) {
    return Objects.requireNonNull(buttons.get(command)).getValue();
  }
}
