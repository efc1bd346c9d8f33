package toybench.engine.sim;

import toybench.engine.space.Vec3;

/** A point or a direction in a plane. */
public record Vec2(double x, double y) {
  public static final Vec2 ZERO = new Vec2(0, 0);

  public double length() {
    return Math.sqrt(x * x + y * y);
  }

  /** This point of a flat game, with no depth. */
  public Vec3 inSpace() {
    return Vec3.flat(x, y);
  }

  /** This vector, shortened to length 1 if it is longer. */
  public Vec2 clampedToUnit() {
    double length = length();
    return length <= 1 ? this : new Vec2(x / length, y / length);
  }
}
