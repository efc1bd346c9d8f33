package toybench.editors.tables.edit;

/**
 * Where a cell is.
 *
 * @param row the row's id
 */
public record Place(Table table, String row, Column column) {}
