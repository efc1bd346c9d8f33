package toybench.editors.lab.chart;

import java.util.Collections;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import toybench.ui.widget.Widgets;

/** A table of cells under their headings. Columns that do not fit go on in another block below. */
public final class HeatGrid extends GridPane {
  private static final double NAMES_WIDTH = 150;
  private static final double NAMES_SHARE = 0.36;
  private static final double NARROWEST_CELL = 104;

  private final List<String> rows;
  private final List<String> columns;
  private final List<? extends Region> cells;

  /** The cells come row by row. */
  public HeatGrid(List<String> rows, List<String> columns, List<? extends Region> cells) {
    this.rows = rows;
    this.columns = columns;
    this.cells = cells;
    getStyleClass().add("heat-grid");
    setMinWidth(0);
    widthProperty().map(width -> fitting(width.doubleValue())).subscribe(this::arrange);
  }

  private int fitting(double width) {
    double names = Math.min(NAMES_WIDTH, width * NAMES_SHARE);
    int most = Math.clamp((long) ((width - names) / NARROWEST_CELL), 1, columns.size());
    return Math.ceilDiv(columns.size(), Math.ceilDiv(columns.size(), most));
  }

  private void arrange(int perBlock) {
    ColumnConstraints even = new ColumnConstraints(0, NARROWEST_CELL, Double.MAX_VALUE);
    even.setHgrow(Priority.ALWAYS);
    getColumnConstraints().setAll(new ColumnConstraints(NAMES_WIDTH));
    getColumnConstraints().addAll(Collections.nCopies(perBlock, even));
    getChildren().clear();
    for (int column = 0; column < columns.size(); column++) {
      int top = column / perBlock * (rows.size() + 1);
      int place = column % perBlock + 1;
      add(heading(columns.get(column), "heat-column"), place, top);
      for (int row = 0; row < rows.size(); row++) {
        if (place == 1) {
          add(heading(rows.get(row), "heat-row"), 0, top + row + 1);
        }
        add(cells.get(row * columns.size() + column), place, top + row + 1);
      }
    }
  }

  private static Label heading(String text, String styleClass) {
    Label label = Widgets.growing(Widgets.paragraph(styleClass));
    label.setText(text);
    return label;
  }
}
