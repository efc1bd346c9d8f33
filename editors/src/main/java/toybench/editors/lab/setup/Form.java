package toybench.editors.lab.setup;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import toybench.editors.sheet.Numbers;
import toybench.engine.BadInputException;
import toybench.engine.json.Decimals;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Widgets;

/** The parts that the lab's forms are made of. */
public final class Form {
  private Form() {}

  /** Text that wraps. */
  public static Label text(String text, String... styleClasses) {
    Label label = Widgets.paragraph(styleClasses);
    label.setText(text);
    return label;
  }

  /** A control with its name before it. */
  public static HBox named(String name, Region control) {
    Label label = Widgets.label("field-name");
    label.setText(name);
    label.setLabelFor(control);
    control.setAccessibleText(name);
    return Widgets.row("field", label, control);
  }

  /** A list to choose one from. */
  public static <T> ComboBox<T> picker(
      String id, List<T> values, T chosen, Function<T, String> name, Consumer<T> choose) {
    ComboBox<T> picker = new ComboBox<>(FXCollections.observableArrayList(values));
    picker.setId(id);
    picker.setVisibleRowCount(12);
    picker.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable T value) {
            return value == null ? "" : name.apply(value);
          }

          @Override
          public T fromString(String text) {
            return picker.getValue();
          }
        });
    picker.setValue(chosen);
    picker.valueProperty().subscribe((_, now) -> choose.accept(now));
    return picker;
  }

  public static Shape.Numeric whole(double least, double most) {
    return new Shape.Numeric(true, least, most, "", "", false);
  }

  /** A field for a number. What is not allowed is refused with a notice, and the number stays. */
  public static TextField number(
      String id, DoubleProperty value, Shape.Numeric range, Words words, Notices notices) {
    TextField field = Widgets.styled(new TextField(Decimals.format(value.get())), "number-field");
    field.setId(id);
    Runnable commit =
        () -> {
          try {
            value.set(Numbers.read(field.getText(), range, words));
          } catch (BadInputException unusable) {
            notices.warn(String.valueOf(unusable.getMessage()));
          }
          field.setText(Decimals.format(value.get()));
        };
    field.setOnAction(_ -> commit.run());
    field
        .focusedProperty()
        .subscribe((_, focused) -> {
          if (focused) {
            // After the click that gave it the focus has placed the caret.
            Platform.runLater(field::selectAll);
          } else if (!field.getText().equals(Decimals.format(value.get()))) {
            commit.run();
          }
        });
    return field;
  }
}
