package toybench.editors.tables.edit;

import java.util.List;

/**
 * Some cells of a table, in the order in which they are shown.
 *
 * @param rows their ids
 */
public record Block(Table table, List<String> rows, List<Column> columns) {
  public static Block whole(Roster roster, Table table) {
    return new Block(table, roster.ids(table), table.columns());
  }

  /** Row by row. */
  public List<Place> cells() {
    return rows.stream()
        .flatMap(row -> columns.stream().map(column -> new Place(table, row, column)))
        .toList();
  }
}
