package toybench.games.oddarms.view.custom;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.custom.MakeItYours.Target;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The panel's line of invitation or, once targets wear imports, a button for each to undo it. */
final class WornList {
  private final Wardrobe wardrobe;
  private final Words words;
  private final Supplier<List<Target>> targets;
  private final Node nextFocus;
  private final Label invitation;
  private final FlowPane buttons = Widgets.styled(new FlowPane(), "worn-list");
  private final VBox node;
  private List<Slot> shown = List.of();

  /** {@code nextFocus} takes the focus from a button that has done its job and is about to go. */
  WornList(Wardrobe wardrobe, Words words, Supplier<List<Target>> targets, Node nextFocus) {
    this.wardrobe = wardrobe;
    this.words = words;
    this.targets = targets;
    this.nextFocus = nextFocus;
    invitation = Widgets.paragraph(words.text("custom.invitation"), "custom-note");
    node = new VBox(invitation);
    buttons.setMinHeight(Region.USE_PREF_SIZE);
    buttons.setPrefWrapLength(0);
  }

  Node node() {
    return node;
  }

  /** Nothing announces a change of targets, so they are compared once a frame. */
  void refresh() {
    Map<Slot, String> imported = wardrobe.imported().getValue();
    List<Target> worn =
        imported.isEmpty()
            ? List.of()
            : targets.get().stream().filter(target -> imported.containsKey(target.slot())).toList();
    List<Slot> slots = worn.stream().map(Target::slot).toList();
    if (slots.equals(shown)) {
      return;
    }
    shown = slots;
    buttons.getChildren().setAll(Widgets.label(words.text("custom.original"), "custom-note"));
    worn.forEach(target -> buttons.getChildren().add(undoButton(target)));
    node.getChildren().setAll(worn.isEmpty() ? invitation : buttons);
  }

  private Button undoButton(Target target) {
    Runnable undo =
        () -> {
          nextFocus.requestFocus();
          wardrobe.takeOff(target.slot());
        };
    Button button =
        Widgets.button(id("import-undo", target.slot()), Icon.RESET, target.name(), undo, "quiet");
    button.accessibleHelpProperty().bind(words.text("custom.original"));
    return button;
  }

  /** Such as {@code import-undo-hero-cat}: a colon would not do in a selector. */
  static String id(String prefix, Slot slot) {
    return prefix + "-" + Words.keyOf(slot.kind()) + "-" + slot.id();
  }
}
