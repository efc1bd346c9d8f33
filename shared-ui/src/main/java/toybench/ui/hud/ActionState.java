package toybench.ui.hud;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import toybench.ui.text.Words;

/**
 * How one of a game's buttons stands. The game's view sets it, and the shell shows it on a key's
 * chip or on a touch button.
 *
 * @param label a word or two; the button's name, until the view binds it to another
 * @param charge 1 if pressing it would do something; less while it recharges or has no target
 */
public record ActionState(Enum<?> action, StringProperty label, DoubleProperty charge) {
  public ActionState(Enum<?> action, Words words) {
    this(action, new SimpleStringProperty(), new SimpleDoubleProperty(1));
    label.bind(words.text("action." + Words.keyOf(action)));
  }
}
