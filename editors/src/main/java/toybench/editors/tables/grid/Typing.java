package toybench.editors.tables.grid;

import java.util.Objects;
import javafx.scene.control.TextField;
import org.controlsfx.control.spreadsheet.SpreadsheetCellEditor;
import org.controlsfx.control.spreadsheet.SpreadsheetView;

/** The field in which a cell is typed. Its keys are {@link GridKeys}' business. */
final class Typing extends SpreadsheetCellEditor {
  private final TextField field = new TextField();

  Typing(SpreadsheetView view) {
    super(view);
    field.setId("cell-field");
  }

  @Override
  public void startEdit(Object item, String format, Object... options) {
    field.setText(Objects.toString(item, ""));
    // It needs its skin at once, or the key that began the typing would be lost.
    field.applyCss();
    field.requestFocus();
    field.selectAll();
  }

  @Override
  public TextField getEditor() {
    return field;
  }

  @Override
  public String getControlValue() {
    return field.getText();
  }

  @Override
  public void end() {
    field.deselect();
  }
}
