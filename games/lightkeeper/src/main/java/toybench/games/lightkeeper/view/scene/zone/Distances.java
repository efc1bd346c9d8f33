package toybench.games.lightkeeper.view.scene.zone;

import toybench.engine.tiles.Area;
import toybench.games.lightkeeper.rules.spec.Tile;

/** How far each point in part of a level is from a region, as far as three tiles. */
final class Distances {
  private static final int REACH = 3;

  private final int left;
  private final int top;
  private final int columns;
  private final int rows;

  /** In pixels, at the corners of the tiles. */
  private final byte[] corners;

  Distances(Area part, Region region) {
    left = part.x() * Tile.SIZE;
    top = part.y() * Tile.SIZE;
    columns = part.width();
    rows = part.height();
    corners = new byte[(columns + 1) * (rows + 1)];
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        corners[row * (columns + 1) + column] =
            (byte) measure(region, part.x() + column, part.y() + row);
      }
    }
  }

  /** In pixels, from a pixel of the level. */
  int at(int x, int y) {
    int size = Tile.SIZE;
    int heldX = Math.clamp(x - left, 0, columns * size - 1);
    int heldY = Math.clamp(y - top, 0, rows * size - 1);
    int right = heldX % size;
    int down = heldY % size;
    int above = heldY / size * (columns + 1) + heldX / size;
    int below = above + columns + 1;
    int upper = corners[above] * (size - right) + corners[above + 1] * right;
    int lower = corners[below] * (size - right) + corners[below + 1] * right;
    return (upper * (size - down) + lower * down) / (size * size);
  }

  private static int measure(Region region, int column, int row) {
    int least = REACH * REACH;
    for (int down = -REACH; down < REACH; down++) {
      for (int right = -REACH; right < REACH; right++) {
        int across = right < 0 ? right + 1 : right;
        int along = down < 0 ? down + 1 : down;
        int square = across * across + along * along;
        if (square < least && region.has(column + right, row + down)) {
          least = square;
        }
      }
    }
    return (int) (Math.sqrt(least) * Tile.SIZE);
  }
}
