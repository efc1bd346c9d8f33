package toybench.editors.frame;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import toybench.ui.text.Words;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The left panel of a level: pictures in groups, under the name and the use of the one in hand. */
public final class PalettePanel {
  /** One thing to choose. Its button is {@code swatch-ID}. */
  public record Entry(
      String id, String group, String name, String tip, Node picture, Runnable choose) {}

  private final List<Entry> entries;
  private final ObservableValue<String> chosen;
  private final ObjectProperty<Optional<Entry>> pointedAt =
      new SimpleObjectProperty<>(Optional.empty());
  private final VBox node;

  /**
   * Makes the panel.
   *
   * @param chosen the id of the entry in hand; empty, if none is
   * @param idle what the caption shows when there is none
   */
  public PalettePanel(
      Words words, List<Entry> entries, ObservableValue<String> chosen, String idle) {
    this.entries = entries;
    this.chosen = chosen;
    VBox groups = Widgets.column("palette");
    entries.stream()
        .collect(Collectors.groupingBy(Entry::group, LinkedHashMap::new, Collectors.toList()))
        .forEach((group, members) -> groups.getChildren().add(group(group, members)));
    Label name =
        Widgets.paragraph(
            words.following(
                () -> shown().map(Entry::name).orElse(words.get("panel.left")), pointedAt, chosen),
            "strong");
    name.setId("swatch-name");
    Label tip =
        Widgets.paragraph(
            words.following(() -> shown().map(Entry::tip).orElse(idle), pointedAt, chosen), "soft");
    Scroller scroller = new Scroller(groups);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    node =
        Widgets.styled(
            Widgets.column("side-panel", Widgets.column("swatch-caption", name, tip), scroller),
            "left-panel");
  }

  public Region node() {
    return node;
  }

  private Optional<Entry> shown() {
    return pointedAt
        .get()
        .or(() ->
            entries.stream().filter(entry -> entry.id().equals(chosen.getValue())).findFirst());
  }

  private Node group(String name, List<Entry> members) {
    FlowPane buttons = Widgets.styled(new FlowPane(), "swatch-grid");
    members.forEach(entry -> buttons.getChildren().add(button(entry)));
    return Widgets.column(
        "swatch-group", Widgets.paragraph(new SimpleStringProperty(name), "group-name"), buttons);
  }

  private Button button(Entry entry) {
    Button button =
        Widgets.button(
            "swatch-" + entry.id(),
            new SimpleStringProperty(entry.name()),
            entry.choose(),
            "swatch");
    button.setGraphic(entry.picture());
    Tooltip name = new Tooltip(entry.name());
    name.setShowDelay(Duration.millis(250));
    button.setTooltip(name);
    // Each is watched itself, as a binding of the two would be collected with nothing to hold it.
    Runnable follow =
        () -> pointedAt.set(Optional.of(entry).filter(_ -> button.isHover() || button.isFocused()));
    button.hoverProperty().subscribe(_ -> follow.run());
    button.focusedProperty().subscribe(_ -> follow.run());
    chosen.subscribe(id -> Widgets.mark(button, "chosen", entry.id().equals(id)));
    return button;
  }
}
