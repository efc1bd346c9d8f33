package toybench.games.lightkeeper.bot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.PriorityQueue;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** The cost of the cheapest way from each place to some target, by {@link Ways}. */
final class Flood {
  static final int UNREACHED = 1_000_000_000;

  private static final List<Point> STEPS =
      List.of(new Point(1, 0), new Point(-1, 0), new Point(0, 1), new Point(0, -1));

  /** How far a flood {@link #near} a tile spreads, which bounds the memory for each coin. */
  private static final int NEAR_COLUMNS = 160;

  private static final int NEAR_ROWS = 60;

  private final Ways ways;

  /** In tiles. */
  private final Box window;

  private final int[] costs;

  private Flood(Ways ways, Box window) {
    this.ways = ways;
    this.window = window;
    costs = new int[window.width() * window.height()];
    Arrays.fill(costs, UNREACHED);
  }

  /** Over the whole level, and through walls where there is no other way. */
  static Flood toward(Ways ways, List<Point> targets) {
    return new Flood(ways, whole(ways)).spread(targets, UNREACHED, List.of());
  }

  /** Toward a tile, from the open places around it. */
  static Flood near(Ways ways, Point tile) {
    int left = Math.max(0, tile.x() - NEAR_COLUMNS);
    int top = Math.max(0, tile.y() - NEAR_ROWS);
    int right = Math.min(ways.map().columns(), tile.x() + NEAR_COLUMNS);
    int bottom = Math.min(ways.map().rows(), tile.y() + NEAR_ROWS);
    return new Flood(ways, new Box(left, top, right - left, bottom - top))
        .spread(Ways.touching(tile), Ways.THROUGH_A_WALL, List.of());
  }

  /** Over the open places that are joined to one, with some doors shut. */
  static Flood around(Ways ways, Point place, List<Box> shut) {
    return new Flood(ways, whole(ways)).spread(List.of(place), Ways.THROUGH_A_WALL, shut);
  }

  /** Above and below the level count as its first and last rows. */
  int at(int column, int row) {
    int within = Math.clamp(row, 0, ways.map().rows() - 1);
    return window.overlaps(column, within, 1, 1) ? costs[index(column, within)] : UNREACHED;
  }

  int at(Point place) {
    return at(place.x(), place.y());
  }

  /** To the pixel, so that a move within a tile counts. */
  double at(Box hero) {
    int column = Tile.at(hero.centreX());
    int row = Tile.at(hero.bottom() - 1);
    int here = at(column, row);
    double across = (double) hero.centreX() / Tile.SIZE - column - 0.5;
    double down = (hero.bottom() - 1.0) / Tile.SIZE - row - 0.5;
    return here
        + across * Ways.ACROSS * slope(at(column - 1, row), here, at(column + 1, row))
        + down * Ways.DOWN * slope(at(column, row - 1), here, at(column, row + 1));
  }

  /** The places along the cheapest way, up to some number of them. */
  List<Point> wayFrom(Point start, int most) {
    List<Point> way = new ArrayList<>(List.of(start));
    while (way.size() < most) {
      Point here = way.getLast();
      Point next = here;
      long least = Long.MAX_VALUE;
      for (Point step : STEPS) {
        Point beside = new Point(here.x() + step.x(), here.y() + step.y());
        long cost = (long) at(beside) + ways.cost(beside.x(), Math.max(0, beside.y()), step.y());
        if (at(beside) < at(here) && cost < least) {
          least = cost;
          next = beside;
        }
      }
      if (next.equals(here)) {
        break;
      }
      way.add(next);
    }
    return way;
  }

  /** Dijkstra's method, backward from the targets, by steps that cost less than a limit. */
  private Flood spread(List<Point> targets, int limit, List<Box> shut) {
    PriorityQueue<Long> frontier = new PriorityQueue<>();
    targets.forEach(target -> reach(target.x(), target.y(), 0, frontier));
    while (!frontier.isEmpty()) {
      long entry = frontier.remove();
      int index = (int) entry;
      int column = window.x() + index % window.width();
      int row = window.y() + index / window.width();
      if (entry >> Integer.SIZE > costs[index] || blocks(shut, column, row)) {
        continue;
      }
      for (Point step : STEPS) {
        int cost = ways.cost(column, row, step.y());
        if (cost < limit) {
          reach(column - step.x(), row - step.y(), costs[index] + cost, frontier);
        }
      }
    }
    return this;
  }

  private void reach(int column, int row, int cost, PriorityQueue<Long> frontier) {
    if (window.overlaps(column, row, 1, 1) && cost < costs[index(column, row)]) {
      costs[index(column, row)] = cost;
      frontier.add(((long) cost << Integer.SIZE) | index(column, row));
    }
  }

  private int index(int column, int row) {
    return (row - window.y()) * window.width() + column - window.x();
  }

  private static boolean blocks(List<Box> shut, int column, int row) {
    for (Box door : shut) {
      if (door.overlaps(column * Tile.SIZE, (row - 1) * Tile.SIZE, Tile.SIZE, 2 * Tile.SIZE)) {
        return true;
      }
    }
    return false;
  }

  private static int slope(int before, int here, int after) {
    if (Math.min(before, after) >= here) {
      return 0;
    }
    return after <= before ? -1 : 1;
  }

  private static Box whole(Ways ways) {
    return new Box(0, 0, ways.map().columns(), ways.map().rows());
  }
}
