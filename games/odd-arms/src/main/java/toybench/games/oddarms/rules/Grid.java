package toybench.games.oddarms.rules;

import java.util.Arrays;
import java.util.List;

/** Files enemies by square, so that finding those near a point costs the same in any crowd. */
final class Grid {
  static final int NONE = -1;

  private static final double CELL = 1.5;
  private static final int SIDE = 64;

  private final int[] first = new int[SIDE * SIDE];
  private int[] next = new int[0];

  /** The row or column of a coordinate. The outermost ones reach outward without end. */
  static int line(double coordinate) {
    return Math.clamp((long) Math.floor(coordinate / CELL + SIDE / 2.0), 0, SIDE - 1);
  }

  void fill(List<Enemy> enemies) {
    Arrays.fill(first, NONE);
    if (next.length < enemies.size()) {
      next = new int[enemies.size() * 2];
    }
    for (int index = enemies.size() - 1; index >= 0; index--) {
      Enemy enemy = enemies.get(index);
      int cell = line(enemy.z) * SIDE + line(enemy.x);
      next[index] = first[cell];
      first[cell] = index;
    }
  }

  /** The lowest index in a square, or {@link #NONE}. */
  int first(int column, int row) {
    return first[row * SIDE + column];
  }

  /** The following index in the same square, or {@link #NONE}. */
  int next(int index) {
    return next[index];
  }
}
