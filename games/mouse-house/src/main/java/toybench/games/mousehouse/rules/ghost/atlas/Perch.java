package toybench.games.mousehouse.rules.ghost.atlas;

import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.spec.Kind;

/**
 * A place for a mouse's feet.
 *
 * @param index its place in its atlas
 * @param on the solid whose top it is on
 */
public record Perch(int index, Vec3 at, Solid on) {
  /** What {@link #piece} gives for the floor. */
  public static final int FLOOR = -1;

  private static final double BEYOND = 0.7;

  /** The index of the piece that it is on. */
  public int piece() {
    return on.piece();
  }

  /** Whether a mouse is thrown from here as soon as it lands. */
  public boolean springy() {
    return on.kind() == Kind.TOASTER;
  }

  /** Whether it is the golden cheese, which is touched and not stood on. */
  public boolean goal() {
    return on.kind() == Kind.GOLDEN_CHEESE;
  }

  /** As seen from above. */
  public double distanceTo(double x, double z) {
    return Math.sqrt((at.x() - x) * (at.x() - x) + (at.z() - z) * (at.z() - z));
  }

  /** As seen from above. */
  public double distanceTo(Perch other) {
    return distanceTo(other.at.x(), other.at.z());
  }

  /** The point in the air just beyond the nearest edge of what it is on. */
  Perch offTheEdge() {
    double across = on.across(at.x(), at.z());
    double along = on.along(at.x(), at.z());
    double out = Math.sqrt(across * across + along * along);
    if (on.round() && out > 0) {
      across *= (on.halfWidth() + BEYOND) / out;
      along *= (on.halfWidth() + BEYOND) / out;
    } else if (on.halfWidth() - Math.abs(across) <= on.halfDepth() - Math.abs(along)) {
      across = Math.copySign(on.halfWidth() + BEYOND, across);
    } else {
      along = Math.copySign(on.halfDepth() + BEYOND, along);
    }
    return shifted(on.worldX(across, along) - at.x(), on.worldZ(across, along) - at.z());
  }

  /** The same perch, for a mouse that aims a little off it. */
  public Perch shifted(double x, double z) {
    return new Perch(index, new Vec3(at.x() + x, at.y(), at.z() + z), on);
  }
}
