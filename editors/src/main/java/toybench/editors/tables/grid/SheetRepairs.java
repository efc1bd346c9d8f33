package toybench.editors.tables.grid;

import javafx.beans.value.ObservableValue;
import javafx.event.EventDispatcher;
import javafx.scene.Node;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TablePosition;
import javafx.scene.control.TableView;
import javafx.util.Callback;
import org.controlsfx.control.spreadsheet.SpreadsheetView;

/** What it takes to keep ControlsFX's spreadsheet from throwing. */
final class SheetRepairs {
  private SheetRepairs() {}

  /** Call it once the table has its columns. {@code around} is what its events pass through. */
  static void install(TableView<?> table, Node around) {
    EventDispatcher usual = around.getEventDispatcher();
    around.setEventDispatcher(
        (event, rest) -> ListenerSlip.forgiven(() -> usual.dispatchEvent(event, rest)));
    table.getColumns().forEach(SheetRepairs::keepCellsInTheTable);
  }

  /** Its own zoom keys get through while a cell is typed in, and would throw on a bound value. */
  static void followZoom(SpreadsheetView view, ObservableValue<Number> zoom) {
    Runnable follow = () -> view.setZoomFactor(zoom.getValue().doubleValue());
    zoom.subscribe(_ -> follow.run());
    view.zoomFactorProperty().subscribe(_ -> follow.run());
  }

  /** A click on a heading leaves the cursor in no column, and ControlsFX's keys trip on that. */
  static boolean cursorIsLost(TableView<?> table) {
    TablePosition<?, ?> place = table.getFocusModel().getFocusedCell();
    return place == null || place.getTableColumn() == null;
  }

  /**
   * A cell that is asked to be typed in while it is out of sight takes itself for garbage, and
   * drops its table, its row and last its column. Its row still has it in store, though, and would
   * throw on showing it again.
   */
  private static <S, T> void keepCellsInTheTable(TableColumn<S, T> column) {
    Callback<TableColumn<S, T>, TableCell<S, T>> usual = column.getCellFactory();
    column.setCellFactory(of -> {
      TableCell<S, T> cell = usual.call(of);
      cell.tableRowProperty()
          .subscribe((was, now) -> {
            if (now == null) {
              cell.updateTableRow(was);
            }
          });
      cell.tableColumnProperty()
          .subscribe((was, now) -> {
            if (now == null) {
              cell.updateTableColumn(was);
              cell.updateTableView(was.getTableView());
            }
          });
      return cell;
    });
  }
}
