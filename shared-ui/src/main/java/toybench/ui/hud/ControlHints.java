package toybench.ui.hud;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** A line that says which key does what. */
public final class ControlHints {
  private ControlHints() {}

  /** Names moving, and then each of some buttons by its {@code action.NAME} words. */
  public static Region create(Controls controls, Words words, List<? extends Enum<?>> buttons) {
    ControlNames names = new ControlNames(controls, words);
    FlowPane line = Widgets.styled(new FlowPane(), "control-hints");
    line.getChildren().add(hint(names.ofMoving(), words.text("action.move")));
    for (Enum<?> button : buttons) {
      line.getChildren().add(hint(names.of(button), words.text("action." + Words.keyOf(button))));
    }
    return line;
  }

  /** A key's cap, and what it does. */
  public static HBox hint(ObservableValue<String> key, ObservableValue<String> action) {
    return Widgets.row("control-hint", Widgets.label(key, "key-cap"), Widgets.label(action));
  }
}
