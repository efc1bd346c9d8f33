package toybench.editors.tables.grid;

import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.VBox;
import org.controlsfx.control.spreadsheet.SpreadsheetCell;
import org.controlsfx.control.spreadsheet.SpreadsheetCellBase;
import org.jspecify.annotations.Nullable;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** Dresses cells and headings, and measures how wide a column must be to show them whole. */
final class Cells {
  private static final double PADDING = 22;
  private static final double ICON_WIDTH = 26;
  private static final double NARROWEST = 64;
  private static final double WIDEST = 720;

  private final Label ruler = Widgets.label("grid-ruler");

  Cells() {
    Widgets.show(ruler, false);
  }

  /** It must be in the scene, to have the cells' font. */
  Node ruler() {
    return ruler;
  }

  static Node header(Heading heading) {
    VBox lines =
        Widgets.column(
            "grid-heading", Widgets.label(new SimpleStringProperty(heading.title()), "grid-title"));
    if (!heading.detail().isEmpty()) {
      lines
          .getChildren()
          .add(Widgets.label(new SimpleStringProperty(heading.detail()), "grid-detail"));
    }
    if (!heading.help().isEmpty()) {
      Tooltip.install(lines, new Tooltip(heading.help()));
    }
    return lines;
  }

  static void dress(SpreadsheetCellBase cell, Heading heading, Face face) {
    cell.setItem(face.text());
    cell.setTooltip(face.note());
    cell.setGraphic(graphicOf(face));
    style(cell, "numeric", heading.numeric());
    style(cell, "frozen", heading.frozen());
    style(cell, "badged", !face.badge().isEmpty());
    style(cell, "changed", face.mark() == Face.Mark.CHANGED);
    style(cell, "bad", face.mark() == Face.Mark.BAD);
    if (face.mark() == Face.Mark.CHANGED) {
      cell.activateCorner(SpreadsheetCell.CornerPosition.TOP_LEFT);
    } else {
      cell.deactivateCorner(SpreadsheetCell.CornerPosition.TOP_LEFT);
    }
  }

  double widthOf(Heading heading, List<Face> faces) {
    ruler.applyCss();
    double widest = Math.max(widthOf(heading.title()), widthOf(heading.detail()));
    for (Face face : faces) {
      double badge = face.badge().isEmpty() ? 0 : widthOf(face.badge()) + PADDING;
      double beside = face.mark() == Face.Mark.BAD ? ICON_WIDTH : badge;
      widest = Math.max(widest, widthOf(face.text()) + beside);
    }
    return Math.clamp(Math.ceil(widest + PADDING), NARROWEST, WIDEST);
  }

  private double widthOf(String text) {
    ruler.setText(text);
    return ruler.prefWidth(-1);
  }

  private static @Nullable Node graphicOf(Face face) {
    if (face.mark() == Face.Mark.BAD) {
      return Icon.WARNING.node();
    }
    return face.badge().isEmpty()
        ? null
        : Widgets.label(new SimpleStringProperty(face.badge()), "grid-badge");
  }

  private static void style(SpreadsheetCell cell, String styleClass, boolean on) {
    if (on) {
      cell.getStyleClass().add(styleClass);
    } else {
      cell.getStyleClass().remove(styleClass);
    }
  }
}
