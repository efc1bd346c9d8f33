package toybench.games.monsterblock.rules;

/** Lengths and headings on the ground, with the same results on every platform. */
public final class Plane {
  private Plane() {}

  public static double length(double x, double z) {
    return Math.sqrt(x * x + z * z);
  }

  public static double heading(double x, double z) {
    return StrictMath.atan2(x, z);
  }

  /** The shortest turn from one heading to another, from -π to π. */
  public static double turn(double from, double to) {
    return StrictMath.IEEEremainder(to - from, 2 * Math.PI);
  }
}
