package toybench.editors.frame;

import java.util.Comparator;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** What is wrong with a document. A click on a problem goes to it. */
public final class ProblemList {
  /** More would be a wall of text, and slow to lay out after every edit. */
  private static final int MOST_SHOWN = 12;

  /**
   * One problem.
   *
   * @param fatal whether the game cannot run with it
   */
  public record Item(boolean fatal, String text, Runnable goTo) {}

  private final Words words;
  private final Label heading = Widgets.label("panel-heading");
  private final VBox rows = Widgets.column("problem-rows");
  private final VBox node = Widgets.column("panel-section", heading, rows);

  public ProblemList(Words words) {
    this.words = words;
    node.setId("problems");
    heading.setId("problems-heading");
    show(List.of());
  }

  public Region node() {
    return node;
  }

  public void show(List<Item> items) {
    heading.setText(
        items.isEmpty() ? words.get("problems") : words.get("problems.some", items.size()));
    rows.getChildren().clear();
    items.stream()
        .sorted(Comparator.comparing(Item::fatal).reversed())
        .limit(MOST_SHOWN)
        .forEach(item -> rows.getChildren().add(row(item, rows.getChildren().size())));
    if (items.isEmpty()) {
      Label none = Widgets.paragraph(words.text("problems.none"), "all-well");
      none.setGraphic(Icon.CHECK.node());
      rows.getChildren().add(none);
    } else if (items.size() > MOST_SHOWN) {
      rows.getChildren()
          .add(Widgets.paragraph(words.text("problems.more", items.size() - MOST_SHOWN), "soft"));
    }
  }

  private static Button row(Item item, int index) {
    Button row =
        Widgets.button(
            "problem-" + index,
            item.fatal() ? Icon.CLOSE : Icon.WARNING,
            new SimpleStringProperty(item.text()),
            item.goTo(),
            "problem");
    Widgets.mark(row, "fatal", item.fatal());
    row.setWrapText(true);
    row.setMinWidth(0);
    return Widgets.growing(row);
  }
}
