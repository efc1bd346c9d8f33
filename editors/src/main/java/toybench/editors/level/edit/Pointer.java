package toybench.editors.level.edit;

import toybench.engine.tiles.Cell;

/**
 * The mouse over the map, in tiles.
 *
 * @param scale how many of the screen's pixels a tile takes
 * @param erasing whether it is the second button that is down
 */
public record Pointer(double x, double y, double scale, boolean erasing, boolean shift) {
  public Cell cell() {
    return new Cell((int) Math.floor(x), (int) Math.floor(y));
  }
}
