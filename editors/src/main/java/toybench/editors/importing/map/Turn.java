package toybench.editors.importing.map;

import toybench.engine.tiles.Cell;

/**
 * How a tile is flipped and turned: its axes are swapped first, then it is mirrored, then turned.
 *
 * @param flips the sum of those that apply, in Tiled's order of bits
 * @param quarters clockwise, from 0 to 3
 */
public record Turn(int flips, int quarters) {
  public static final int SWAP_AXES = 1;
  public static final int MIRROR_Y = 2;
  public static final int MIRROR_X = 4;
  public static final Turn NONE = new Turn(0, 0);

  /** Where a direction points afterwards. */
  public Cell apply(Cell direction) {
    Cell swapped = has(SWAP_AXES) ? new Cell(direction.y(), direction.x()) : direction;
    Cell turned =
        new Cell(
            has(MIRROR_X) ? -swapped.x() : swapped.x(), has(MIRROR_Y) ? -swapped.y() : swapped.y());
    for (int quarter = 0; quarter < quarters; quarter++) {
      turned = new Cell(-turned.y(), turned.x());
    }
    return turned;
  }

  private boolean has(int flip) {
    return (flips & flip) != 0;
  }
}
