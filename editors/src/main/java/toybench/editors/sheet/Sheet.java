package toybench.editors.sheet;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PropertySheet;
import toybench.engine.json.Decimals;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * A ControlsFX property sheet, over a line that gives the help and the range of the row in hand.
 */
public final class Sheet {
  private final Words words;
  private final Runnable done;
  private final PropertySheet sheet = new Unscrolled();
  private final Label help = Widgets.paragraph("soft", "sheet-help");
  private final VBox node = Widgets.column("sheet-box", sheet, help);
  private List<Row> rows = List.of();
  private Object subject = "";

  /** {@code done} is run when Enter has ended the typing in a row. */
  public Sheet(Words words, Runnable done) {
    this.words = words;
    this.done = done;
    sheet.setModeSwitcherVisible(false);
    sheet.setSearchBoxVisible(false);
    sheet.setPropertyEditorFactory(item -> (Row) item);
    help.setId("sheet-help");
  }

  public Region node() {
    return node;
  }

  /** The line of help, for a panel that keeps it in sight while the rows scroll. */
  public Region help() {
    return help;
  }

  /** Shows some fields. For the same subject it keeps its controls, and with them the focus. */
  public void show(Object of, List<Field> fields) {
    boolean same =
        of.equals(subject)
            && fields.stream()
                .map(Field::entry)
                .toList()
                .equals(rows.stream().map(row -> row.field().entry()).toList());
    subject = of;
    if (same) {
      for (int index = 0; index < fields.size(); index++) {
        rows.get(index).show(fields.get(index));
      }
      return;
    }
    rows = fields.stream().map(this::row).toList();
    sheet.getItems().setAll(rows);
    Widgets.show(sheet, !rows.isEmpty());
    say("", false);
  }

  /** Takes back what has been typed and not yet entered. */
  public void dropTyping() {
    rows.forEach(Row::redraw);
    say("", false);
  }

  private Row row(Field field) {
    Row row = new Row(field, words, why -> say(why, true), done);
    Node editor = row.getEditor();
    // Not on entering, which a row also does when it moves under a pointer at rest.
    editor.setOnMouseMoved(_ -> say(explanation(field), false));
    editor
        .focusWithinProperty()
        .addListener((_, _, focused) -> {
          // A drop-down's hidden list claims the focus as it is made, without having it.
          if (focused && ownsFocus(editor)) {
            say(explanation(field), false);
          }
        });
    return row;
  }

  private static boolean ownsFocus(Node editor) {
    Scene scene = editor.getScene();
    return scene != null
        && Stream.iterate(scene.getFocusOwner(), Objects::nonNull, Node::getParent)
            .anyMatch(editor::equals);
  }

  private String explanation(Field field) {
    if (!(field.entry() instanceof Field.Amount(Shape.Numeric range, _))) {
      return field.help();
    }
    String span =
        words.get(
            "sheet.range",
            Decimals.format(range.min()),
            Decimals.format(range.max()),
            Numbers.unit(range, words));
    return field.help() + "\n" + span.strip();
  }

  private void say(String text, boolean refusal) {
    help.setText(text);
    Widgets.show(help, !text.isEmpty());
    Widgets.mark(help, "refused", refusal);
  }

  /** As tall as its rows, so that the panel round it does the scrolling. */
  private static final class Unscrolled extends PropertySheet {
    Unscrolled() {
      setMinSize(0, USE_PREF_SIZE);
      setFocusTraversable(false);
    }

    @Override
    protected double computePrefHeight(double width) {
      return lookup(".scroll-pane") instanceof ScrollPane scroller && scroller.getContent() != null
          ? Math.ceil(scroller.getContent().prefHeight(-1))
          : super.computePrefHeight(width);
    }
  }
}
