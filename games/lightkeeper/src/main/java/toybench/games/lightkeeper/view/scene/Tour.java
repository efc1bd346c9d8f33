package toybench.games.lightkeeper.view.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A way through a level from its start to its cage, and back, for the camera behind the menus. */
final class Tour {
  private static final double TILES_A_SECOND = 2;

  /** Open air costs more than air over a floor, so that the way keeps to where the play is. */
  private static final int OPEN_AIR = 5;

  private static final int ROCK = 60;
  private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

  private record Step(int column, int row, int cost, @Nullable Step from) {}

  private final List<Step> way = new ArrayList<>();

  Tour(Course course) {
    TileMap map = course.map();
    boolean[] seen = new boolean[map.columns() * map.rows()];
    PriorityQueue<Step> open = new PriorityQueue<>(Comparator.comparingInt(Step::cost));
    Step step = new Step(course.start().x(), course.start().y(), 0, null);
    while (step.column() != course.goal().x() || step.row() != course.goal().y()) {
      for (int[] side : SIDES) {
        int column = step.column() + side[0];
        int row = step.row() + side[1];
        boolean inside = column >= 0 && row >= 0 && column < map.columns() && row < map.rows();
        if (inside && !seen[map.index(column, row)]) {
          seen[map.index(column, row)] = true;
          open.add(new Step(column, row, step.cost() + cost(map, column, row), step));
        }
      }
      step = open.remove();
    }
    for (Step back = step; back != null; back = back.from()) {
      way.add(back);
    }
  }

  Vec2 at(double seconds) {
    int last = way.size() - 1;
    // The way is listed from the cage backward.
    double along = Math.abs(last - Scatter.wrapped(seconds * TILES_A_SECOND, 2.0 * last));
    Step from = way.get((int) along);
    Step to = way.get(Math.min(last, (int) along + 1));
    double share = along - Math.floor(along);
    return new Vec2(
        (from.column() + (to.column() - from.column()) * share + 0.5) * Tile.SIZE,
        (from.row() + (to.row() - from.row()) * share + 0.5) * Tile.SIZE);
  }

  private static int cost(TileMap map, int column, int row) {
    Tile tile = map.at(column, row);
    if (tile.solid() && tile != Tile.AMBER) {
      return ROCK;
    }
    return tile == Tile.COIN || map.at(column, row + 1) != Tile.AIR ? 1 : OPEN_AIR;
  }
}
