package toybench.editors.tuner;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import toybench.engine.BadInputException;
import toybench.engine.content.LiveContent;
import toybench.engine.document.SaveFile;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** Saves the values in force under a name, and brings them back. */
final class PresetList {
  private final TunerTarget target;
  private final Words words;
  private final SaveFile<Presets> file;
  private final TextField name = new TextField();
  private final VBox list = Widgets.column("preset-list");
  private final VBox node;

  /** Presets deleted since the tuner was opened, which stay listed so that they can be put back. */
  private final SortedMap<String, SortedMap<String, Double>> deleted = new TreeMap<>();

  PresetList(TunerTarget target, Words words) {
    this.target = target;
    this.words = words;
    file = new SaveFile<>(target.presetsFile(), Presets.TYPE, Presets.NONE, target.notices()::warn);
    name.setId("preset-name");
    name.promptTextProperty().bind(words.text("preset.name"));
    name.setOnAction(_ -> save());
    ObservableValue<String> saveText =
        words.following(
            () ->
                words.get(
                    file.value().presets().containsKey(typedName())
                        ? "preset.replace"
                        : "preset.save"),
            name.textProperty());
    Button save = Widgets.button("preset-save", saveText, this::save, "primary");
    node =
        Widgets.column(
            "tuner-page",
            Widgets.paragraph(words.text("preset.help"), "soft"),
            Widgets.row("search-row", Widgets.growing(name), save),
            list);
    showPresets();
  }

  Node node() {
    return node;
  }

  private String typedName() {
    return name.getText().strip();
  }

  private void save() {
    String chosen = typedName();
    if (chosen.isEmpty() || chosen.length() > Presets.LONGEST_NAME) {
      target.notices().warn(words.get("preset.badName", Presets.LONGEST_NAME));
      return;
    }
    LiveContent content = target.content();
    store(chosen, content.current().numbersChangedFrom(content.pack().builtIn()));
    name.clear();
  }

  private void store(String preset, SortedMap<String, Double> values) {
    deleted.remove(preset);
    file.update(presets -> presets.with(preset, values));
    showPresets();
  }

  private void delete(String preset, SortedMap<String, Double> values) {
    deleted.put(preset, values);
    file.update(presets -> presets.without(preset));
    showPresets();
  }

  private void apply(Map<String, Double> preset) {
    LiveContent content = target.content();
    Map<String, Double> values = content.pack().builtIn().numbersChangedFrom(content.current());
    values.putAll(preset);
    try {
      content.edit(values);
    } catch (BadInputException unplayable) {
      target.notices().warn(String.valueOf(unplayable.getMessage()));
    }
  }

  private void showPresets() {
    Button shipped =
        Widgets.button("preset-shipped", words.text("preset.apply"), () -> apply(Map.of()));
    list.getChildren().setAll(row(words.text("preset.shipped"), shipped));
    file.value()
        .presets()
        .forEach((preset, values) -> list.getChildren().add(savedRow(preset, values)));
    deleted.forEach((preset, values) ->
        list.getChildren()
            .add(
                row(
                    words.text("preset.deleted", preset),
                    Widgets.button(
                        "preset-restore",
                        words.text("preset.restore"),
                        () -> store(preset, values)))));
  }

  private Node savedRow(String preset, SortedMap<String, Double> values) {
    return row(
        words.text("preset.entry", preset, values.size()),
        Widgets.button("preset-apply", words.text("preset.apply"), () -> apply(values)),
        Widgets.iconButton(
            "preset-delete",
            Icon.CLOSE,
            words.text("preset.delete"),
            () -> delete(preset, values)));
  }

  private static Node row(ObservableValue<String> text, Node... buttons) {
    HBox row = Widgets.row("preset-row", Widgets.growing(Widgets.paragraph(text)));
    row.getChildren().addAll(buttons);
    return row;
  }
}
