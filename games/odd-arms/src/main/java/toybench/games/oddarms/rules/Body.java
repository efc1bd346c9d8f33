package toybench.games.oddarms.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/**
 * Something on the mat. X runs to the right of the screen and Z down it. It remembers where it was
 * a tick ago, so that a view can draw in between.
 */
public abstract class Body {
  double x;
  double z;
  private double lastX;
  private double lastZ;

  Body(double x, double z) {
    this.x = x;
    this.z = z;
    lastX = x;
    lastZ = z;
  }

  public final double x() {
    return x;
  }

  public final double z() {
    return z;
  }

  public final double x(double betweenTicks) {
    return lastX + (x - lastX) * betweenTicks;
  }

  public final double z(double betweenTicks) {
    return lastZ + (z - lastZ) * betweenTicks;
  }

  /** In units a second, over the last tick. */
  public final double velocityX() {
    return (x - lastX) * Ticks.PER_SECOND;
  }

  public final double velocityZ() {
    return (z - lastZ) * Ticks.PER_SECOND;
  }

  public final double distanceTo(Body other) {
    return Math.sqrt(distanceSquaredTo(other.x, other.z));
  }

  public final double distanceSquaredTo(double otherX, double otherZ) {
    return (otherX - x) * (otherX - x) + (otherZ - z) * (otherZ - z);
  }

  /** The direction of another body, in radians from +X toward +Z. */
  public final double angleTo(Body other) {
    return StrictMath.atan2(other.z - z, other.x - x);
  }

  final void beginTick() {
    lastX = x;
    lastZ = z;
  }

  /** Moves straight at another body, without passing it. */
  final void approach(Body other, double step) {
    double distance = distanceTo(other);
    if (distance > 0) {
      double share = Math.min(1, step / distance);
      x += (other.x - x) * share;
      z += (other.z - z) * share;
    }
  }

  void hash(StateHash hash) {
    hash.add(x).add(z);
  }
}
