package toybench.games.monsterblock.rules;

/**
 * Where a car would go if thrown now: at the nearest building ahead or, with none in the cone,
 * straight on.
 *
 * @param x where it comes down
 */
public record Throw(double heading, double length, double x, double z) {
  private static final double PROBE_STEP = 0.1;

  static Throw aim(Monster monster, City city, Tuning.CarRules rules) {
    double halfCone = Math.toRadians(rules.aimCone()) / 2;
    Building target =
        city.nearest(
            monster.x(),
            monster.z(),
            rules.throwRange(),
            building -> monster.angleTo(headingTo(building, monster)) <= halfCone);
    double heading = target == null ? monster.heading() : headingTo(target, monster);
    double aheadX = StrictMath.sin(heading);
    double aheadZ = StrictMath.cos(heading);
    double edge = city.layout().walkable();
    double x = monster.x();
    double z = monster.z();
    double length = 0;
    // The flight ends at the first wall, and short of the platform's edge.
    while (length < rules.throwRange()
        && Math.max(Math.abs(x), Math.abs(z)) < edge
        && city.nearest(x, z, 0) == null) {
      length += PROBE_STEP;
      x += aheadX * PROBE_STEP;
      z += aheadZ * PROBE_STEP;
    }
    return new Throw(heading, length, x, z);
  }

  private static double headingTo(Building building, Monster monster) {
    return Plane.heading(building.plot().x() - monster.x(), building.plot().z() - monster.z());
  }
}
