package toybench.games.circuitpuzzle.view.play;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** How the player likes things, which lasts from one board to the next. */
record Habits(
    ObjectProperty<Means> means,
    BooleanProperty tableOpen,
    BooleanProperty rainbow,
    BooleanProperty showBlocked) {
  Habits() {
    this(
        new SimpleObjectProperty<>(Means.MOUSE),
        new SimpleBooleanProperty(true),
        new SimpleBooleanProperty(),
        new SimpleBooleanProperty());
  }
}
