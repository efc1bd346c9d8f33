package toybench.games.lightkeeper.bot;

import java.util.BitSet;
import java.util.List;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * A rough idea of what it costs to move a tile, in ticks. Places are those of the hero's feet. It
 * knows nothing of timing or of how far a jump carries, which is left to the search.
 */
final class Ways {
  static final int ACROSS = 6;
  static final int DOWN = 3;

  /** Walls are only very dear, so that a level that is cut in two still has a direction. */
  static final int THROUGH_A_WALL = 20_000;

  private static final int UP = 6;
  private static final int UP_THROUGH_THIN_AIR = 48;
  private static final int OVER_SPIKES = 60;
  private static final int JUMP_TILES = 4;
  private static final int SPRING_TILES = 8;

  private final TileMap map;
  private final BitSet climbable = new BitSet();

  Ways(Course course) {
    map = course.map();
    for (int column = 0; column < map.columns(); column++) {
      for (int row = 0; row < map.rows(); row++) {
        Tile tile = map.at(column, row);
        if (tile == Tile.SPRING) {
          climb(column - 1, row - SPRING_TILES, column + 1, row);
        } else if (tile.floor() && open(column, row - 1) && !map.at(column, row - 1).spikes()) {
          climb(column - 2, row - JUMP_TILES, column + 2, row - 1);
        }
        if (tile.solid() && !(map.at(column - 1, row).solid() && map.at(column + 1, row).solid())) {
          climb(column - 1, row - 1, column + 1, row);
        }
      }
    }
    course.movers().forEach(mover -> climbOver(mover.range()));
    course.winds().stream().filter(wind -> wind.lift() > 0).forEach(wind -> climbOver(wind.box()));
  }

  static Point feetOf(Box hero) {
    return new Point(Tile.at(hero.centreX()), Tile.at(hero.bottom() - 1));
  }

  /** The places from which the hero touches a tile. */
  static List<Point> touching(Point tile) {
    return List.of(tile, new Point(tile.x(), tile.y() + 1));
  }

  TileMap map() {
    return map;
  }

  /** Whether the hero fits, if need be after smashing amber. */
  boolean open(int column, int row) {
    return passable(map.at(column, row)) && passable(map.at(column, row - 1));
  }

  /** The cost of moving into a place from beside it (0), above it (1) or below it (-1). */
  int cost(int column, int row, int downward) {
    if (!open(column, row)) {
      return THROUGH_A_WALL;
    }
    int danger = map.at(column, row).spikes() || map.at(column, row - 1).spikes() ? OVER_SPIKES : 0;
    if (downward < 0) {
      return danger + (climbable.get(map.index(column, row)) ? UP : UP_THROUGH_THIN_AIR);
    }
    return danger + (downward > 0 ? DOWN : ACROSS);
  }

  private static boolean passable(Tile tile) {
    return !tile.solid() || tile == Tile.AMBER;
  }

  private void climbOver(Box box) {
    climb(
        Tile.at(box.x()) - 1,
        Tile.at(box.y()) - JUMP_TILES,
        Tile.at(box.right()),
        Tile.at(box.bottom()));
  }

  private void climb(int left, int top, int right, int bottom) {
    int first = Math.max(0, left);
    int last = Math.min(map.columns() - 1, right);
    for (int row = Math.max(0, top); row <= bottom && first <= last; row++) {
      climbable.set(map.index(first, row), map.index(last, row) + 1);
    }
  }
}
