package toybench.ui.widget;

import javafx.beans.property.Property;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** A row of buttons of which exactly one is chosen. */
public final class Choices<T> {
  private final HBox row = Widgets.row("choices");
  private final String id;
  private final Property<T> chosen;

  public Choices(String id, Property<T> chosen) {
    this.id = id;
    this.chosen = chosen;
  }

  /** Adds a button whose id is this row's, a hyphen and the value. */
  public Choices<T> add(T value, ObservableValue<String> text, String... styleClasses) {
    Button button = Widgets.button(idOf(value), text, () -> chosen.setValue(value), styleClasses);
    // Listening only while on screen keeps a lasting property from holding a closed dialog.
    row.sceneProperty()
        .flatMap(_ -> chosen)
        .subscribe(now -> Widgets.mark(button, "chosen", value.equals(now)));
    row.getChildren().add(Widgets.growing(button));
    return this;
  }

  /** Enter on the button that is already chosen runs this, as it would after a click on it. */
  public Choices<T> confirmWith(Runnable confirm) {
    row.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER
              && key.getTarget() instanceof Button button
              && button.getId().equals(idOf(chosen.getValue()))) {
            key.consume();
            confirm.run();
          }
        });
    return this;
  }

  public HBox node() {
    return row;
  }

  private String idOf(T value) {
    return id + "-" + value;
  }
}
