package toybench.engine.balance;

import java.util.List;

/**
 * The same seeds played with each pair of two choices.
 *
 * @param cells row by row
 */
public record HeatMap(Axis rows, Axis columns, List<Sample> cells) {
  public Sample cell(int row, int column) {
    return cells.get(row * columns.values().size() + column);
  }
}
