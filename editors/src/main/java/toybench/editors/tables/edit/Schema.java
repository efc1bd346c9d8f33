package toybench.editors.tables.edit;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.content.Content;
import toybench.engine.content.Pack;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.tables.TableFormat;

/**
 * What no edit of a roster changes.
 *
 * @param builtInRows by file
 */
record Schema(
    TableFormat format, Content builtIn, List<Table> tables, SortedMap<String, Row> builtInRows) {
  static Schema of(TableFormat format, Content builtIn) {
    List<Table> tables = format.kinds().stream().map(Table::of).toList();
    SortedMap<String, Row> rows = new TreeMap<>();
    builtIn
        .documents()
        .forEach((file, document) -> {
          if (format.kinds().stream().anyMatch(kind -> kind.holds(file))) {
            rows.put(file, Row.of(document));
          }
        });
    return new Schema(format, builtIn, tables, rows);
  }

  /**
   * Reads a row's file as the game would.
   *
   * @throws InvalidDocumentException if it is not valid, or no table has a file of that name
   */
  Row read(String file, JsonSource source) {
    Table table =
        tableOf(file)
            .orElseThrow(() ->
                new InvalidDocumentException(
                    Problem.inFile(file, "no table has a row of this name")));
    Row row = Row.of(table.kind().type().readOver(source, builtIn.documents().get(file)));
    for (Column column : table.columns()) {
      if (column.namesFile() && !Pack.staysInside(row.text(column))) {
        String message = "found \"%s\"; allowed: a path inside the game's folder";
        throw new InvalidDocumentException(
            source.problem(column.key(), message.formatted(row.text(column))));
      }
    }
    return row;
  }

  Optional<Table> tableOf(String file) {
    return tables.stream().filter(table -> table.kind().holds(file)).findFirst();
  }
}
