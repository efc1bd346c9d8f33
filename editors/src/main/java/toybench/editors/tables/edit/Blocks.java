package toybench.editors.tables.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import toybench.engine.BadInputException;
import toybench.engine.csv.Csv;

/** Cells on their way to a spreadsheet, and back. Text stays text, and is never a formula. */
public final class Blocks {
  /** The heading of the rows' ids. */
  public static final String ID = "id";

  private Blocks() {}

  /** For the clipboard: just the cells. */
  public static String copy(Roster roster, Block block) {
    return Csv.writeTabbed(block.rows().stream().map(id -> line(roster, block, id)).toList());
  }

  /** For the clipboard: the cells, with each column's key above and each row's id before them. */
  public static String copyWithHeader(Roster roster, Block block) {
    return Csv.writeTabbed(headed(roster, block));
  }

  /** The text of a CSV file of a whole table. It can be pasted back. */
  public static String csv(Roster roster, Table table) {
    return Csv.write(headed(roster, Block.whole(roster, table)));
  }

  /**
   * Pastes what a spreadsheet has copied, or a table's CSV.
   *
   * <p>A title above a header row that has an {@code id} is left out. Under a header row, columns
   * go by their keys or labels, and rows by the {@code id} column if there is one. Otherwise the
   * block starts at the selection's first cell, and a single value fills the selection. A row that
   * the table lacks is added as a copy of the first selected.
   *
   * @param shown all of the table that is on screen, in its order
   * @param selection a part of that; if it is empty, the first cell stands for it
   * @param label what the screen calls a column
   * @throws BadInputException if the text has more rows than a pack can hold
   */
  public static Pasted paste(
      Roster roster, Block shown, Block selection, String text, Function<Column, String> label) {
    return new Paste(roster, shown, selection, label).of(text);
  }

  /** Whether {@link #paste} would find a header row in a text. */
  public static boolean hasHeader(
      Roster roster, Block shown, String text, Function<Column, String> label) {
    return new Paste(roster, shown, shown, label).hasHeader(text);
  }

  private static List<List<String>> headed(Roster roster, Block block) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(Stream.concat(Stream.of(ID), block.columns().stream().map(Column::key)).toList());
    for (String id : block.rows()) {
      lines.add(Stream.concat(Stream.of(id), line(roster, block, id).stream()).toList());
    }
    return lines;
  }

  private static List<String> line(Roster roster, Block block, String id) {
    return block.columns().stream()
        .map(column -> roster.text(new Place(block.table(), id, column)))
        .toList();
  }
}
