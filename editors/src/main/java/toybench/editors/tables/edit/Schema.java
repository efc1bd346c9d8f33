package toybench.editors.tables.edit;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.content.Content;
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

  Optional<Table> tableOf(String file) {
    return tables.stream().filter(table -> table.kind().holds(file)).findFirst();
  }
}
