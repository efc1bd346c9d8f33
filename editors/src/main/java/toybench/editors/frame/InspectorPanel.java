package toybench.editors.frame;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import toybench.editors.sheet.Field;
import toybench.editors.sheet.Sheet;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** A heading over the properties of the selection or of the level, and the buttons for either. */
public final class InspectorPanel {
  private final Sheet sheet;
  private final Runnable fill;
  private final Label heading = Widgets.paragraph("panel-heading");
  private final Node selectionActions;
  private final VBox node;
  private boolean stale = true;

  /**
   * Makes the panel.
   *
   * @param done is run when Enter has ended the typing in a row
   * @param fill calls {@link #show}; it is run in a frame in which any of the sources has changed
   */
  public InspectorPanel(
      Words words,
      Commands commands,
      Runnable done,
      Runnable fill,
      List<ObservableValue<?>> sources) {
    this.fill = fill;
    sheet = new Sheet(words, done);
    heading.setId("inspector-heading");
    selectionActions =
        Widgets.row(
            "inspector-actions",
            commands.button("duplicate", Icon.PLUS),
            commands.button("delete", Icon.CLOSE));
    node = Widgets.column("panel-section", heading, sheet.node(), selectionActions);
    sources.forEach(source -> source.subscribe(_ -> stale = true));
  }

  public VBox node() {
    return node;
  }

  /** Puts a control of the editor's own between the heading and the rows. */
  public void lead(Node control) {
    node.getChildren().add(1, control);
  }

  /** For the same subject the rows keep their controls. */
  public void show(String title, Object subject, List<Field> fields, boolean selected) {
    heading.setText(title);
    sheet.show(subject, fields);
    Widgets.show(selectionActions, selected);
  }

  public void dropTyping() {
    sheet.dropTyping();
  }

  /** Catches up once a frame, however many changes a drag has made. */
  public void frame() {
    if (stale) {
      stale = false;
      fill.run();
    }
  }
}
