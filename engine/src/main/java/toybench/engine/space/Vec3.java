package toybench.engine.space;

/** A point or a direction in space. Y is up. */
public record Vec3(double x, double y, double z) {
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  /** A point of a flat game. */
  public static Vec3 flat(double x, double y) {
    return new Vec3(x, y, 0);
  }

  public Vec3 plus(Vec3 other) {
    return new Vec3(x + other.x, y + other.y, z + other.z);
  }

  public Vec3 minus(Vec3 other) {
    return new Vec3(x - other.x, y - other.y, z - other.z);
  }

  public Vec3 times(double factor) {
    return new Vec3(x * factor, y * factor, z * factor);
  }

  public double dot(Vec3 other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public double length() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Turned about Y, anticlockwise as seen from above: a quarter turn takes +Z to +X. */
  public Vec3 turned(double degrees) {
    double sin = StrictMath.sin(Math.toRadians(degrees));
    double cos = StrictMath.cos(Math.toRadians(degrees));
    return new Vec3(x * cos + z * sin, y, z * cos - x * sin);
  }
}
