package toybench.editors.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ContextMenu;
import org.jspecify.annotations.Nullable;
import toybench.editors.tables.edit.Block;
import toybench.editors.tables.edit.Column;
import toybench.editors.tables.edit.Place;
import toybench.editors.tables.edit.Roster;
import toybench.editors.tables.edit.Table;
import toybench.editors.tables.edit.Trouble;
import toybench.editors.tables.grid.CellGrid;
import toybench.editors.tables.grid.Face;
import toybench.editors.tables.grid.Heading;
import toybench.editors.tables.grid.Span;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** One table as a spreadsheet, whose first column is the rows' ids. */
final class Page {
  /** Hears of what has been typed. */
  interface Listener {
    void typed(Place cell, String text);

    void renamed(Table table, String from, String to);
  }

  private final Table table;
  private final Words words;
  private final List<Column> columns;
  private final CellGrid grid;
  private List<String> ids = List.of();

  Page(
      Table table,
      Captions captions,
      Listener listener,
      ObservableValue<Number> zoom,
      ContextMenu menu) {
    this.table = table;
    words = captions.words();
    columns = captions.inOrder(table);
    List<Heading> headings = new ArrayList<>();
    headings.add(new Heading(words.get("column.id"), "", words.get("column.id.help"), false, true));
    for (Column column : columns) {
      headings.add(
          new Heading(
              captions.title(column),
              captions.detail(column),
              captions.help(table, column),
              column.range().isPresent(),
              captions.isName(column)));
    }
    grid =
        new CellGrid(
            headings,
            (row, column, text) -> {
              if (column == 0) {
                listener.renamed(table, ids.get(row), text.strip());
              } else {
                listener.typed(new Place(table, ids.get(row), columns.get(column - 1)), text);
              }
            },
            zoom,
            menu,
            Widgets.paragraph(words.text("table.empty"), "soft"));
    grid.select(Span.of(0, 1));
  }

  Table table() {
    return table;
  }

  CellGrid grid() {
    return grid;
  }

  /** Every cell, in the order shown. */
  Block whole() {
    return new Block(table, ids, columns);
  }

  void show(Roster roster, List<Trouble> troubles) {
    ids = roster.ids(table);
    List<Trouble> own = troubles.stream().filter(each -> table.equals(each.table())).toList();
    grid.show(ids.stream().map(id -> facesOf(roster, id, own)).toList());
  }

  Optional<Selection> selection() {
    return grid.selection()
        .flatMap(span ->
            grid.cursor()
                .map(cursor ->
                    new Selection(
                        new Block(
                            table, span.rows().stream().map(ids::get).toList(), columnsOf(span)),
                        span.left() == 0,
                        ids.get(cursor.top()),
                        cursor.left() == 0 ? null : columns.get(cursor.left() - 1))));
  }

  /** What the cell under the cursor shows. */
  Optional<Face> faceAtCursor() {
    return grid.cursor().map(grid::faceAt);
  }

  /** Selects some cells, and the others where their rows and columns cross. */
  void select(List<Place> cells) {
    List<Place> shown = cells.stream().filter(cell -> ids.contains(cell.row())).toList();
    if (!shown.isEmpty()) {
      grid.select(
          new Span(
              shown.stream().map(cell -> ids.indexOf(cell.row())).toList(),
              shown.stream().map(cell -> columns.indexOf(cell.column()) + 1).toList()));
    }
  }

  void selectId(String id) {
    if (ids.contains(id)) {
      grid.select(Span.of(ids.indexOf(id), 0));
    }
  }

  void selectAll() {
    if (!ids.isEmpty()) {
      grid.select(Span.whole(ids.size(), columns.size() + 1));
    }
  }

  private List<Column> columnsOf(Span span) {
    return span.columns().stream().filter(at -> at > 0).map(at -> columns.get(at - 1)).toList();
  }

  private List<Face> facesOf(Roster roster, String id, List<Trouble> troubles) {
    List<Face> faces = new ArrayList<>();
    String badge = roster.isBuiltIn(table, id) ? "" : words.get("row.own");
    faces.add(
        troubleAt(troubles, id, null)
            .map(why -> new Face(id, Face.Mark.BAD, why, ""))
            .orElse(new Face(id, Face.Mark.PLAIN, "", badge)));
    columns.forEach(column -> faces.add(faceOf(roster, new Place(table, id, column), troubles)));
    return faces;
  }

  private Face faceOf(Roster roster, Place cell, List<Trouble> troubles) {
    String text = roster.text(cell);
    Optional<String> fault =
        roster.refusal(cell, words).or(() -> troubleAt(troubles, cell.row(), cell.column()));
    if (fault.isPresent()) {
      return new Face(text, Face.Mark.BAD, fault.get(), "");
    }
    if (!roster.isChanged(cell)) {
      return new Face(text, Face.Mark.PLAIN, "", "");
    }
    String before = roster.builtInText(cell).orElseThrow();
    return new Face(
        text,
        Face.Mark.CHANGED,
        words.get(before.isEmpty() ? "cell.wasEmpty" : "cell.was", before),
        "");
  }

  private static Optional<String> troubleAt(
      List<Trouble> troubles, String id, @Nullable Column column) {
    return troubles.stream()
        .filter(each -> id.equals(each.row()) && Objects.equals(column, each.column()))
        .map(Trouble::message)
        .findFirst();
  }
}
