package toybench.games.monsterblock.view.world;

/**
 * How much of a building is left, as three by three stacks of floors. Blows eat into it from the
 * top of a corner that faces the viewer; the ground floor stays until it falls.
 */
final class Ruin {
  static final int BAYS = 3;

  private final int floors;
  private final double damage;
  private final int bittenColumn;

  Ruin(Design design, int hitPoints) {
    floors = design.plot().floors();
    damage = 1 - (double) hitPoints / design.plot().hitPoints();
    bittenColumn = design.dice(0).chance(0.6) ? BAYS - 1 : 0;
  }

  /** From 0 when whole to 1 when fallen. */
  double damage() {
    return damage;
  }

  /** The column, along x, whose stacks go last. */
  int safeColumn() {
    return BAYS - 1 - bittenColumn;
  }

  /** The floors left in a stack, counted along x and z; none outside the building. */
  int floors(int column, int row) {
    if (column < 0 || column >= BAYS || row < 0 || row >= BAYS) {
      return 0;
    }
    double steps = Math.abs(column - bittenColumn) + 1.1 * (BAYS - 1 - row);
    int lost = damage == 0 ? 0 : (int) (0.75 + 1.15 * damage * floors - 1.05 * steps);
    return Math.clamp(floors - lost, 1, floors);
  }

  boolean whole(int column, int row) {
    return floors(column, row) == floors;
  }

  /**
   * The floors left in a stack as seen from a side.
   *
   * @param side quarter turns from +Z toward +X
   * @param bay from the left of that side
   * @param depth stacks behind that side's wall
   */
  int floorsFrom(int side, int bay, int depth) {
    int last = BAYS - 1;
    return switch (side) {
      case 0 -> floors(bay, last - depth);
      case 1 -> floors(last - depth, last - bay);
      case 2 -> floors(last - bay, depth);
      default -> floors(depth, bay);
    };
  }
}
