package toybench.editors.tables.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.spreadsheet.GridBase;
import org.controlsfx.control.spreadsheet.GridChange;
import org.controlsfx.control.spreadsheet.SpreadsheetCell;
import org.controlsfx.control.spreadsheet.SpreadsheetCellBase;
import org.controlsfx.control.spreadsheet.SpreadsheetCellEditor;
import org.controlsfx.control.spreadsheet.SpreadsheetCellType;
import org.controlsfx.control.spreadsheet.SpreadsheetColumn;
import org.controlsfx.control.spreadsheet.SpreadsheetView;
import toybench.ui.widget.Widgets;

/** One table's spreadsheet. It shows what it is given, and only reports what is typed. */
public final class CellGrid {
  private static final double ROW_HEIGHT = 30;
  private static final double ROW_HEADER_WIDTH = 34;
  private static final double SCROLL_BAR_WIDTH = 14;

  /** Frozen columns thaw where they would leave less than this for the others. */
  private static final double ROOM_TO_SCROLL = 150;

  /** Hears of a cell's new text. */
  @FunctionalInterface
  public interface Listener {
    void typed(int row, int column, String text);
  }

  private final List<Heading> headings;
  private final Listener listener;
  private final Cells cells = new Cells();
  private final SpreadsheetView view;
  private final TableView<?> table;
  private final Typing typing;
  private final SpreadsheetCellType<String> type =
      new SpreadsheetCellType.StringType() {
        @Override
        public SpreadsheetCellEditor createEditor(SpreadsheetView of) {
          return typing;
        }
      };
  private final StackPane node;
  private final double[] widths;
  private List<List<Face>> faces = List.of();
  private Span wanted = Span.of(0, 0);
  private boolean toSelect = true;
  private boolean toMeasure = true;
  private boolean typedOver;
  private int columnInSight = -1;

  /** {@code empty} is shown while there are no rows. */
  public CellGrid(
      List<Heading> headings,
      Listener listener,
      ObservableValue<Number> zoom,
      ContextMenu menu,
      Node empty) {
    this.headings = headings;
    this.listener = listener;
    widths = new double[headings.size()];
    view = new SpreadsheetView(new GridBase(0, headings.size()));
    table = (TableView<?>) view.getSkin().getNode();
    typing = new Typing(view);
    view.setRowHeaderWidth(ROW_HEADER_WIDTH);
    view.setContextMenu(menu);
    view.setPlaceholder(empty);
    view.setFocusTraversable(false);
    view.setMinSize(0, 0);
    SheetRepairs.followZoom(view, zoom);
    table.setId("cells");
    node = Widgets.styled(new StackPane(cells.ruler(), view), "cell-grid");
    node.setMinSize(0, 0);
    node.setPrefSize(0, 0);
    node.addEventFilter(KeyEvent.KEY_PRESSED, new GridKeys(this));
    node.addEventFilter(
        MouseEvent.MOUSE_CLICKED,
        click -> {
          if (click.isShortcutDown()) {
            markWholeSelection();
          }
        });

    rebuild(0);
    SheetRepairs.install(table, node);
  }

  public Region node() {
    return node;
  }

  public void requestFocus() {
    if (!isTyping()) {
      table.requestFocus();
    }
  }

  public boolean hasFocus() {
    return node.getScene() != null && table.equals(node.getScene().getFocusOwner());
  }

  /** Shows some rows. While their number stays, only the cells that differ are touched. */
  public void show(List<List<Face>> rows) {
    boolean resized = rows.size() != faces.size();
    if (resized) {
      wanted = selection().orElse(wanted);
      toSelect = true;
      rebuild(rows.size());
    }
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < headings.size(); column++) {
        Face face = rows.get(row).get(column);
        if (resized || typedOver || !face.equals(faces.get(row).get(column))) {
          SpreadsheetCell cell = view.getGrid().getRows().get(row).get(column);
          Cells.dress((SpreadsheetCellBase) cell, headings.get(column), face);
          toMeasure = true;
        }
      }
    }
    typedOver = false;
    faces = rows;
  }

  /** Catches up with what needs the scene: widths, the selection, and scrolling to it. */
  public void frame() {
    if (node.getScene() == null) {
      return;
    }
    if (toMeasure) {
      toMeasure = false;
      node.applyCss();
      widen();
    }
    if (view.getWidth() == 0) {
      return;
    }
    freeze();
    if (toSelect) {
      node.layout();
      applySelection();
    }
    cursor().map(Span::left).filter(column -> column != columnInSight).ifPresent(this::reveal);
  }

  /** The rows and columns of all that is selected; empty if there are no rows. */
  public Optional<Span> selection() {
    if (toSelect || faces.isEmpty()) {
      return Optional.of(wanted).filter(_ -> !faces.isEmpty()).map(this::within);
    }
    List<Integer> rows = new ArrayList<>();
    List<Integer> columns = new ArrayList<>();
    for (TablePosition<?, ?> place : view.getSelectionModel().getSelectedCells()) {
      rows.add(place.getRow());
      columns.add(place.getColumn());
    }
    return rows.isEmpty() ? cursor() : Optional.of(within(new Span(rows, columns)));
  }

  /** The one cell that typing would go to. */
  public Optional<Span> cursor() {
    TablePosition<?, ?> place = view.getSelectionModel().getFocusedCell();
    Span cell =
        toSelect || place == null
            ? Span.of(wanted.top(), wanted.left())
            : Span.of(place.getRow(), place.getColumn());
    return Optional.of(cell).filter(_ -> !faces.isEmpty()).map(this::within);
  }

  /** What the first of some cells shows. */
  public Face faceAt(Span span) {
    return faces.get(span.top()).get(span.left());
  }

  /** Selects some cells, and scrolls to the first of them. */
  public void select(Span span) {
    wanted = span;
    toSelect = true;
    frame();
  }

  public boolean isTyping() {
    return view.getEditingCell() != null && view.getEditingCell().getRow() >= 0;
  }

  /** Enters what is being typed, or takes it back. */
  public void endTyping(boolean keep) {
    if (isTyping()) {
      typing.endEdit(keep);
    }
  }

  public void beginTyping() {
    showCursor();
    ListenerSlip.forgiven(() -> {
      cursor().ifPresent(cell -> view.edit(cell.top(), view.getColumns().get(cell.left())));
      return this;
    });
  }

  /** Only a cell that is laid out can be typed in, and the wheel may have taken it away. */
  void showCursor() {
    cursor()
        .ifPresent(cell -> {
          scrollToRow(cell.top());
          reveal(cell.left());
          node.layout();
        });
  }

  /** Says whether it is in one now. In a table with no rows it cannot be. */
  boolean keepCursorInAColumn() {
    if (SheetRepairs.cursorIsLost(table)) {
      selection().ifPresent(this::select);
    }
    return !SheetRepairs.cursorIsLost(table);
  }

  void deleteAfterCaret() {
    typing.getEditor().deleteNextChar();
  }

  /** Past the end of a row it goes on in the next. */
  void moveBy(int rows, int columns) {
    int width = headings.size();
    cursor()
        .map(cell -> (cell.top() + rows) * width + cell.left() + columns)
        .filter(index -> index >= 0 && index < faces.size() * width)
        .ifPresent(index -> select(Span.of(index / width, index % width)));
  }

  /** To the first or last cell of the cursor's row, or of the whole table. */
  void moveToEnd(boolean last, boolean ofTable) {
    int endRow = last ? faces.size() - 1 : 0;
    cursor()
        .ifPresent(
            cell -> select(Span.of(ofTable ? endRow : cell.top(), last ? headings.size() - 1 : 0)));
  }

  private void rebuild(int rows) {
    endTyping(false);
    GridBase grid = new GridBase(rows, headings.size());
    grid.setRowHeightCallback(_ -> ROW_HEIGHT);
    grid.setResizableRows(new BitSet());
    for (int row = 0; row < rows; row++) {
      ObservableList<SpreadsheetCell> line = FXCollections.observableArrayList();
      for (int column = 0; column < headings.size(); column++) {
        line.add(new SpreadsheetCellBase(row, column, 1, 1, type));
      }
      grid.getRows().add(line);
    }
    grid.addEventHandler(
        GridChange.GRID_CHANGE_EVENT,
        change -> {
          typedOver = true;
          listener.typed(
              change.getRow(), change.getColumn(), Objects.toString(change.getNewValue(), ""));
        });
    view.getSelectionModel().clearSelection();
    view.setGrid(grid);
    for (int index = 0; index < headings.size(); index++) {
      TableColumn<?, ?> column = table.getColumns().get(index);
      column.setText("");
      column.setGraphic(Cells.header(headings.get(index)));
      column.setContextMenu(null);
    }
  }

  /** Columns only grow, so that they do not jump about under the pointer. */
  private void widen() {
    for (int index = 0; index < headings.size(); index++) {
      int column = index;
      List<Face> down = faces.stream().map(row -> row.get(column)).toList();
      double width = cells.widthOf(headings.get(column), down);
      SpreadsheetColumn shown = view.getColumns().get(column);
      if (width > widths[column]) {
        widths[column] = width;
        shown.setPrefWidth(width);
      }
    }
  }

  private void freeze() {
    double edge = 0;
    for (int index = 0; index < headings.size() && headings.get(index).frozen(); index++) {
      SpreadsheetColumn column = view.getColumns().get(index);
      edge += column.getWidth();
      boolean fits = edge + ROOM_TO_SCROLL <= room();
      if (column.isFixed() != fits) {
        column.setFixed(fits);
      }
    }
  }

  private void applySelection() {
    toSelect = false;
    if (faces.isEmpty()) {
      return;
    }
    Span span = within(wanted);
    SpreadsheetColumn first = view.getColumns().get(span.left());
    view.getSelectionModel().clearAndSelect(span.top(), first);
    // The anchor is where Shift and the arrows stretch a selection from.
    table.getProperties().put("anchor", view.getSelectionModel().getFocusedCell());
    if (span.size() > 1) {
      span.rectangles().forEach(this::addToSelection);
      view.getSelectionModel().focus(span.top(), first);
    }
    scrollToRow(span.top());
    columnInSight = -1;
  }

  private void scrollToRow(int row) {
    if (table.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
      flow.scrollTo(row);
    }
  }

  private void addToSelection(Span rectangle) {
    List<SpreadsheetColumn> columns = view.getColumns();
    view.getSelectionModel()
        .selectRange(
            rectangle.top(),
            columns.get(rectangle.left()),
            rectangle.rows().getLast(),
            columns.get(rectangle.columns().getLast()));
  }

  /**
   * Ctrl and clicks can pick cells in any pattern, and a command must touch none that is unmarked.
   */
  private void markWholeSelection() {
    selection()
        .filter(span -> span.size() > view.getSelectionModel().getSelectedCells().size())
        .ifPresent(span -> span.rectangles().forEach(this::addToSelection));
  }

  /** ControlsFX's own scrolling leaves a column that is partly in sight as it is. */
  private void reveal(int column) {
    columnInSight = column;
    List<SpreadsheetColumn> columns = view.getColumns();
    if (columns.get(column).isFixed()) {
      return;
    }
    double start = widthOf(columns.subList(0, column));
    double end = start + columns.get(column).getWidth();
    double scrolled = Math.max(view.getHBarValue(), end - room());
    view.setHBarValue(Math.max(0, Math.min(scrolled, start - widthOf(view.getFixedColumns()))));
  }

  private double room() {
    return table.getWidth() - ROW_HEADER_WIDTH - SCROLL_BAR_WIDTH;
  }

  private static double widthOf(List<SpreadsheetColumn> columns) {
    return columns.stream().mapToDouble(SpreadsheetColumn::getWidth).sum();
  }

  private Span within(Span span) {
    return span.within(faces.size(), headings.size());
  }
}
