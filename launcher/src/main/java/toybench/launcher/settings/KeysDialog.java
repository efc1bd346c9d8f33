package toybench.launcher.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.ControlNames;
import toybench.ui.input.Controls;
import toybench.ui.input.Keymap;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** Rebinds a game's keys, and shows where two actions share one. */
public final class KeysDialog {
  private final Controls controls;
  private final Keymap defaults;
  private final Words words;
  private final Dialogs dialogs;
  private final Consumer<Keymap> remember;
  private final List<Runnable> refreshers = new ArrayList<>();
  private final Label conflicts = Widgets.paragraph("refusal");

  public KeysDialog(
      Controls controls, Keymap defaults, Words words, Dialogs dialogs, Consumer<Keymap> remember) {
    this.controls = controls;
    this.defaults = defaults;
    this.words = words;
    this.dialogs = dialogs;
    this.remember = remember;
  }

  public void open() {
    VBox rows = Widgets.column("key-rows");
    defaults.bindings().forEach(binding -> rows.getChildren().add(row(binding)));
    conflicts.setId("key-conflicts");
    VBox card = Dialogs.card("keys-dialog", words.text("settings.keys"), rows, conflicts);
    card.getChildren()
        .add(
            new EvenButtons(
                Widgets.button("keys-reset", words.text("keys.reset"), () -> change(defaults)),
                Widgets.button(
                    "keys-done", words.text("done"), () -> dialogs.close(card), "primary")));
    refresh();
    dialogs.open(card);
  }

  private Node row(ActionBinding binding) {
    HBox row =
        Widgets.row(
            "key-row", Widgets.growing(Widgets.paragraph(words.text("action." + binding.name()))));
    IntStream.range(0, Keymap.SLOTS).forEach(slot -> row.getChildren().add(slot(binding, slot)));
    return row;
  }

  private Button slot(ActionBinding binding, int slot) {
    Supplier<Optional<KeyCode>> key = () -> controls.bindingOf(binding.action()).key(slot);
    ObservableValue<String> name =
        words.following(
            () -> key.get().map(code -> ControlNames.of(code, words)).orElse(words.get("key.none")),
            controls.bindings());
    Button button =
        Widgets.button(
            "key-" + binding.name() + "-" + slot,
            name,
            () -> capture(binding, slot),
            "key-slot",
            Dialogs.FIRST_FOCUS);
    refreshers.add(() ->
        Widgets.mark(
            button, "conflict", key.get().filter(keymap().conflicts()::containsKey).isPresent()));
    return button;
  }

  private void capture(ActionBinding binding, int slot) {
    Label help = Widgets.paragraph(words.text("keys.press", words.get("action." + binding.name())));
    VBox card = Dialogs.card("key-capture", words.text("keys.heading"), help);
    Consumer<Optional<KeyCode>> choose =
        key -> {
          dialogs.close(card);
          change(keymap().with(binding.action(), slot, key.orElse(null)));
        };
    card.getChildren()
        .add(
            new EvenButtons(
                Widgets.button(
                    "key-clear", words.text("keys.clear"), () -> choose.accept(Optional.empty())),
                Widgets.button(
                    "key-cancel",
                    words.text("cancel"),
                    () -> dialogs.close(card),
                    Dialogs.FIRST_FOCUS)));
    card.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          event.consume();
          if (Keymap.RESERVED.contains(event.getCode())) {
            help.textProperty().bind(words.text("keys.unusable"));
          } else {
            choose.accept(Optional.of(event.getCode()));
          }
        });
    dialogs.open(card);
  }

  private Keymap keymap() {
    return new Keymap(controls.bindings().get());
  }

  private void change(Keymap keymap) {
    controls.bindings().set(keymap.bindings());
    remember.accept(keymap);
    refresh();
  }

  private void refresh() {
    refreshers.forEach(Runnable::run);
    List<String> lines = new ArrayList<>();
    keymap()
        .conflicts()
        .forEach((key, actions) ->
            lines.add(
                words.get(
                    "keys.conflict",
                    ControlNames.of(key, words),
                    words.get("action." + actions.get(0).name()),
                    words.get("action." + actions.get(1).name()))));
    conflicts.setText(String.join("\n", lines));
    Widgets.show(conflicts, !lines.isEmpty());
  }
}
