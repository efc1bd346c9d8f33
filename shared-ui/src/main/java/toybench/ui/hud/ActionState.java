package toybench.ui.hud;

import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/**
 * How one of a game's buttons stands. The game's view sets it, and the shell shows it on a key's
 * chip or on a touch button.
 *
 * @param label a word or two
 * @param charge 1 if pressing it would do something; less while it recharges or has no target
 */
public record ActionState(Enum<?> action, StringProperty label, DoubleProperty charge) {
  public ActionState(Enum<?> action) {
    this(action, new SimpleStringProperty(""), new SimpleDoubleProperty(1));
  }
}
