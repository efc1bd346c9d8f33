package toybench.editors.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.editors.sheet.Field;
import toybench.editors.sheet.Sheet;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.References;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Table;
import toybench.engine.content.Content;
import toybench.engine.json.Decimals;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/** The selected row as a form, with a reset for each value and a list for each choice. */
final class RowForm {
  private final Captions captions;
  private final Words words;
  private final Page.Listener listener;
  private final Sheet sheet;
  private final Label heading = Widgets.growing(Widgets.paragraph("panel-heading"));
  private final VBox node;

  /** {@code done} is run when Enter has ended the typing in a field. */
  RowForm(Captions captions, Page.Listener listener, Node action, Runnable done) {
    this.captions = captions;
    this.listener = listener;
    words = captions.words();
    sheet = new Sheet(words, done);
    heading.setId("inspector-heading");
    heading.setMinWidth(0);
    Scroller rows =
        Widgets.styled(new Scroller(Widgets.column("row-fields", sheet.node())), "side-panel");
    rows.setPrefHeight(0);
    VBox.setVgrow(rows, Priority.ALWAYS);
    node =
        Widgets.column("row-form", Widgets.row("row-heading", heading, action), rows, sheet.help());
    node.setMinHeight(0);
  }

  Region node() {
    return node;
  }

  /** {@code content} says what there is to choose from. */
  void show(Roster roster, Table table, String id, Content content) {
    heading.setText(roster.title(table, id, words));
    sheet.show(
        table.kind().file(id),
        captions.inOrder(table).stream()
            .map(column -> fieldOf(roster, new Place(table, id, column), content))
            .toList());
  }

  void clear() {
    heading.setText("");
    sheet.show("", List.of());
  }

  void dropTyping() {
    sheet.dropTyping();
  }

  private Field fieldOf(Roster roster, Place cell, Content content) {
    Column column = cell.column();
    JsonNode value = roster.value(cell);
    return new Field(
        column.key().replace('.', '-'),
        captions.of(column),
        captions.help(cell.table(), column),
        entryOf(roster, column, roster.choices(cell.table(), column, content)),
        value,
        roster.isChanged(cell) ? roster.reset(List.of(cell)).value(cell) : value,
        given ->
            listener.typed(
                cell, given.isNumber() ? Decimals.format(given.doubleValue()) : given.asText("")));
  }

  private Field.Entry entryOf(Roster roster, Column column, List<String> choices) {
    boolean optional = column.optional() || column.group() != null;
    if (!choices.isEmpty()) {
      List<Field.Option> options = new ArrayList<>();
      if (column.optional()) {
        options.add(new Field.Option(MissingNode.getInstance(), words.get("sheet.none")));
      }
      List<String> names = References.namesOf(roster, choices, words);
      for (int at = 0; at < choices.size(); at++) {
        options.add(new Field.Option(TextNode.valueOf(choices.get(at)), names.get(at)));
      }
      return new Field.OneOf(options);
    }
    return switch (column.shape()) {
      case Shape.Numeric range -> new Field.Amount(range, optional);
      case Shape.Flag _ -> new Field.Switch(column.optional());
      default -> new Field.Line(optional, column.language());
    };
  }
}
