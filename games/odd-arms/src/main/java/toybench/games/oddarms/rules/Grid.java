package toybench.games.oddarms.rules;

import java.util.Arrays;
import java.util.List;

/**
 * Files enemies by square, so that finding those near a point costs the same in any crowd. They lie
 * in slots, square after square and oldest first, so a stretch of a row is one run of slots.
 */
final class Grid {
  static final double CELL = 1.5;

  private static final int SIDE = 64;

  /** Each square's first slot, and then the number of slots in use. */
  private final int[] starts = new int[SIDE * SIDE + 1];

  private int[] squares = new int[0];
  private Enemy[] slots = new Enemy[0];

  /** The row or column of a coordinate. The outermost ones reach outward without end. */
  static int line(double coordinate) {
    // Cutting off differs from rounding down only below zero, which is clamped.
    return Math.clamp((int) (coordinate / CELL + SIDE / 2.0), 0, SIDE - 1);
  }

  /** A counting sort. */
  void fill(List<Enemy> enemies) {
    int count = enemies.size();
    if (slots.length < count) {
      squares = new int[count * 2];
      slots = new Enemy[count * 2];
    }
    Arrays.fill(starts, 0);
    for (int i = 0; i < count; i++) {
      Enemy enemy = enemies.get(i);
      squares[i] = line(enemy.z) * SIDE + line(enemy.x);
      starts[squares[i]]++;
    }
    int filled = 0;
    for (int square = 0; square < starts.length; square++) {
      filled += starts[square];
      starts[square] = filled;
    }
    for (int i = count - 1; i >= 0; i--) {
      slots[--starts[squares[i]]] = enemies.get(i);
    }
  }

  /** A square's first slot. */
  int start(int column, int row) {
    return starts[row * SIDE + column];
  }

  /** The slot after a square's last. */
  int end(int column, int row) {
    return starts[row * SIDE + column + 1];
  }

  Enemy in(int slot) {
    return slots[slot];
  }

  /** How many are in the square that a point is in. */
  int countAt(double x, double z) {
    int column = line(x);
    int row = line(z);
    return end(column, row) - start(column, row);
  }
}
