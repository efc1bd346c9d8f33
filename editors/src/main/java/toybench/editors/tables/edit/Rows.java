package toybench.editors.tables.edit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.editors.document.FileNames;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;

/** Adds rows to a roster, and gives them their ids, which are also the names of their files. */
public final class Rows {
  private static final String NAME = "name";

  private Rows() {}

  /** A roster, and the id of the row that is new in it. */
  public record Added(Roster roster, String id) {}

  /** A copy of a row, with an id of its own. Its name, if it has one, says that it is a copy. */
  public static Added copy(Roster roster, Table table, String from, Words words) {
    String id = freshId(roster, table, from);
    Row row = roster.row(table, from);
    if (row.values().path(NAME).isObject()) {
      ObjectNode values = row.values().deepCopy();
      // The translations would go on to pass for the original, so they are dropped.
      String name = words.get("row.copyOf", roster.title(table, from, words));
      values.putObject(NAME).put(words.language().toString(), name);
      row = row.withValues(values, null);
    }
    return new Added(with(roster, table, id, row), id);
  }

  /**
   * Gives one of the user's own rows another id. Cells that name the row follow it.
   *
   * @throws BadInputException that says, in the user's language, why it cannot have that id
   */
  public static Roster rename(Roster roster, Table table, String from, String to, Words words) {
    if (to.equals(from)) {
      return roster;
    }
    if (roster.isBuiltIn(table, from)) {
      throw new BadInputException(words.get("row.builtIn", from));
    }
    if (!isId(to)) {
      throw new BadInputException(words.get("row.badId"));
    }
    // Where a disk ignores capitals, the old file and the new one would be the same file.
    if (find(roster, table, to).isPresent()) {
      throw new BadInputException(words.get("row.taken", to));
    }
    Roster renamed = with(roster.delete(table, from), table, to, roster.row(table, from));
    Roster whole = new Roster(roster.schema(), renamed.rows(), roster.files(), roster.unread());
    Content before = roster.over(roster.schema().builtIn());
    Content after = whole.over(roster.schema().builtIn());
    return whole.set(
        whole
            .cells()
            .filter(cell -> cell.column().shape() instanceof Shape.Words)
            .filter(cell -> whole.text(cell).equals(from))
            .filter(cell -> offers(whole, cell, before, from) && !offers(whole, cell, after, from))
            .collect(Collectors.toMap(cell -> cell, _ -> to)));
  }

  /** The row with an id, in capitals or not. */
  static Optional<String> find(Roster roster, Table table, String id) {
    List<String> ids = roster.ids(table);
    return ids.contains(id)
        ? Optional.of(id)
        : ids.stream().filter(id::equalsIgnoreCase).findFirst();
  }

  static boolean isId(String text) {
    return FileNames.isId(text) && text.equals(text.strip());
  }

  /** An id that is made from some text, with a random end so that two people's rows never meet. */
  static String freshId(Roster roster, Table table, String text) {
    return freshId(text, id -> find(roster, table, id).isPresent());
  }

  static String freshId(String text, Predicate<String> taken) {
    return Stream.generate(() -> FileNames.idFor(text, FileNames.newTag()))
        .filter(id -> isId(id) && !taken.test(id))
        .findFirst()
        .orElseThrow();
  }

  static Roster with(Roster roster, Table table, String id, Row row) {
    Map<String, Row> rows = new HashMap<>(roster.rows());
    rows.put(table.kind().file(id), row);
    return roster.withRows(rows);
  }

  private static boolean offers(Roster roster, Place cell, Content content, String id) {
    return roster.choices(cell.table(), cell.column(), content).contains(id);
  }
}
