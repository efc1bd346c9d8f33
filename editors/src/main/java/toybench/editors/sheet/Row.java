package toybench.editors.sheet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;
import toybench.engine.BadInputException;
import toybench.engine.json.Decimals;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** One field's controls, as the item and the editor that ControlsFX asks for. */
final class Row implements PropertySheet.Item, PropertyEditor<Object> {
  private static final Pattern COLOUR = Pattern.compile("#?(\\p{XDigit}{6})");
  private static final List<String> PRESETS =
      List.of("#ffcc66", "#ff6b5a", "#c8f078", "#66e0ff", "#c08cff", "#ffffff");

  private final Words words;
  private final Consumer<String> refuse;
  private final Runnable done;
  private final Button reset;
  private final HBox node = Widgets.row("sheet-row");
  private Field field;
  private Runnable refresh = () -> {};
  private boolean showing;

  /**
   * Makes the controls.
   *
   * @param refuse is told why what was typed cannot be taken
   * @param done is run when Enter has ended the typing
   */
  Row(Field field, Words words, Consumer<String> refuse, Runnable done) {
    this.field = field;
    this.words = words;
    this.refuse = refuse;
    this.done = done;
    reset =
        Widgets.iconButton(
            "reset-" + field.id(),
            Icon.RESET,
            words.text("sheet.reset"),
            () -> change(this.field.initial()));
    reset.setFocusTraversable(false);
    node.getChildren().addAll(Widgets.growing(control()), reset);
    show(field);
  }

  Field field() {
    return field;
  }

  void show(Field now) {
    boolean changed = !now.value().equals(field.value());
    field = now;
    reset.setVisible(!now.value().equals(now.initial()));
    // What is being typed stays, unless the value itself has moved on.
    if (changed || !node.isFocusWithin()) {
      redraw();
    }
  }

  @Override
  public Node getEditor() {
    return node;
  }

  @Override
  public Class<?> getType() {
    return JsonNode.class;
  }

  @Override
  public String getCategory() {
    return "";
  }

  @Override
  public String getName() {
    return field.name();
  }

  @Override
  public String getDescription() {
    return field.help();
  }

  @Override
  public Object getValue() {
    return field.value();
  }

  /** The sheet hands each editor its item's value, which this row has already. */
  @Override
  public void setValue(Object value) {
    redraw();
  }

  @Override
  public Optional<ObservableValue<?>> getObservableValue() {
    return Optional.empty();
  }

  void redraw() {
    showing = true;
    refresh.run();
    showing = false;
  }

  private void change(JsonNode value) {
    if (!showing && !value.equals(field.value())) {
      field.set().accept(value);
    }
  }

  private Region control() {
    return switch (field.entry()) {
      case Field.Amount amount -> amount(amount);
      case Field.Line line -> line(line);
      case Field.OneOf(List<Field.Option> options) -> oneOf(options);
      case Field.Switch(boolean optional) -> onOff(optional);
      case Field.Colour _ -> colour();
    };
  }

  private Region line(Field.Line line) {
    TextField text =
        typed(typed ->
            line.optional() && typed.isBlank()
                ? MissingNode.getInstance()
                : TextNode.valueOf(typed));
    return line.language() == null ? text : Widgets.styled(text, "in-" + line.language());
  }

  private Region amount(Field.Amount amount) {
    Shape.Numeric range = amount.range();
    TextField text =
        typed(typed ->
            amount.optional() && typed.isBlank()
                ? MissingNode.getInstance()
                : range.toJson(Numbers.read(typed, range, words)));
    Label unit = Widgets.label("soft");
    unit.setText(Numbers.unit(range, words));
    return Widgets.row("sheet-amount", Widgets.styled(text, "sheet-number"), unit);
  }

  private TextField typed(Function<String, JsonNode> read) {
    TextField text = named(new TextField());
    Supplier<String> shown =
        () ->
            field.value().isNumber()
                ? Decimals.format(field.value().asDouble())
                : field.value().asText("");
    BooleanSupplier commit =
        () -> {
          try {
            if (!text.getText().equals(shown.get())) {
              change(read.apply(text.getText()));
            }
            return true;
          } catch (BadInputException unusable) {
            refuse.accept(String.valueOf(unusable.getMessage()));
            return false;
          }
        };
    refresh = () -> text.setText(shown.get());
    text.setOnAction(_ -> {
      if (commit.getAsBoolean()) {
        done.run();
      }
    });
    text.focusedProperty()
        .addListener((_, _, focused) -> {
          if (focused) {
            // After the click that gave it the focus has placed the caret.
            Platform.runLater(text::selectAll);
          } else if (text.getScene() != null) {
            // What was refused gives way to the value that stands.
            var _ = commit.getAsBoolean();
            redraw();
          }
        });
    return text;
  }

  private Region oneOf(List<Field.Option> options) {
    ComboBox<String> box = named(new ComboBox<>());
    options.forEach(option -> box.getItems().add(option.name()));
    List<JsonNode> values = options.stream().map(Field.Option::value).toList();
    refresh =
        () -> {
          box.setPromptText(field.value().asText(""));
          box.getSelectionModel().select(values.indexOf(field.value()));
        };
    box.getSelectionModel()
        .selectedIndexProperty()
        .addListener((_, _, index) -> {
          if (index.intValue() >= 0) {
            change(values.get(index.intValue()));
          }
        });
    return box;
  }

  private Region onOff(boolean optional) {
    CheckBox box = named(new CheckBox());
    refresh = () -> box.setSelected(field.value().asBoolean());
    box.setOnAction(_ ->
        change(
            optional && !box.isSelected()
                ? MissingNode.getInstance()
                : BooleanNode.valueOf(box.isSelected())));
    return box;
  }

  private Region colour() {
    TextField text =
        typed(typed -> {
          Matcher digits = COLOUR.matcher(typed.strip());
          if (!digits.matches()) {
            throw new BadInputException(words.get("sheet.colour", typed));
          }
          return TextNode.valueOf("#" + digits.group(1).toLowerCase(Locale.ROOT));
        });
    HBox presets = Widgets.row("sheet-presets");
    for (String preset : PRESETS) {
      Button chip =
          Widgets.button(
              "colour-" + preset.substring(1),
              new SimpleStringProperty(preset),
              () -> change(TextNode.valueOf(preset)),
              "colour-chip");
      chip.setStyle("-tb-face: " + preset + ";");
      presets.getChildren().add(chip);
    }
    return Widgets.column("sheet-colour", text, presets);
  }

  private <C extends Control> C named(C control) {
    control.setId("property-" + field.id());
    control.setAccessibleText(field.name());
    return control;
  }
}
