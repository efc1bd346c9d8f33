package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;

/** How far down whatever comes slanting from the sky gets, be it rain, snow or sunlight. */
final class Skyline {
  private final TileMap map;
  private final int steepness;

  /** By lane, and 0 until it is asked for. */
  private final int[] depths;

  /** A lane goes one pixel to the left for so many down. */
  Skyline(TileMap map, int steepness) {
    this.map = map;
    this.steepness = steepness;
    depths = new int[(map.columns() + map.rows()) * Tile.SIZE];
  }

  /** A lane is named by its x at the top of the level. */
  int laneAt(int x, int y) {
    return x + Math.floorDiv(y, steepness);
  }

  int columnOf(int lane, int y) {
    return lane - Math.floorDiv(y, steepness);
  }

  /** The y at which a lane meets something. */
  int depth(int lane) {
    if (lane < 0 || lane >= depths.length) {
      return 0;
    }
    if (depths[lane] == 0) {
      int y = 0;
      // A level's lid is there to keep the hero in, and is no roof.
      while (y < 2 * Tile.SIZE && roofed(lane, y)) {
        y++;
      }
      while (y < (map.rows() + 1) * Tile.SIZE && !roofed(lane, y)) {
        y++;
      }
      depths[lane] = y;
    }
    return depths[lane];
  }

  private boolean roofed(int lane, int y) {
    Tile tile = map.at(Math.min(map.columns() - 1, Tile.at(columnOf(lane, y))), Tile.at(y));
    return tile.solid() || tile == Tile.FALSE_WALL;
  }
}
