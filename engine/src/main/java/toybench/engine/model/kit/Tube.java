package toybench.engine.model.kit;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.joml.Vector4dc;

/**
 * A round-ended tube along a smooth curve through some points, with its own radius at each: a limb,
 * a tail, a horn or a whole body. Immutable.
 */
public final class Tube {
  /** Each holds x, y, z and, in w, the radius. */
  private final List<Vector4dc> knots;

  private Tube(List<Vector4dc> knots) {
    this.knots = knots;
  }

  public static Tube from(double x, double y, double z, double radius) {
    return new Tube(List.of(new Vector4d(x, y, z, radius)));
  }

  public static Tube from(Vector3dc point, double radius) {
    return from(point.x(), point.y(), point.z(), radius);
  }

  public Tube to(double x, double y, double z, double radius) {
    List<Vector4dc> longer = new ArrayList<>(knots);
    longer.add(new Vector4d(x, y, z, radius));
    return new Tube(longer);
  }

  public Tube to(Vector3dc point, double radius) {
    return to(point.x(), point.y(), point.z(), radius);
  }

  /** Makes the surface, with this many rings from each point to the next. */
  public Shape shape(int sides, int steps) {
    if (knots.size() < 2 || steps < 1) {
      throw new IllegalArgumentException("A tube needs two points, and a step between them.");
    }
    int last = (knots.size() - 1) * steps;
    int capSteps = Math.max(1, sides / 4);
    Loft loft = new Loft();
    Vector3d across = new Vector3d(Math.abs(heading(0).z) < 0.9 ? Turns.Z : Turns.X);
    for (int ring = 0; ring <= last; ring++) {
      double along = (double) ring / steps;
      Vector4d knot = knotAt(along);
      Vector3d axis = heading(along);
      // Carrying the last ring's direction forward keeps the tube from twisting.
      across.fma(-across.dot(axis), axis).normalize();
      // The first and last rings grow into half spheres.
      int to = ring == last ? capSteps : 0;
      for (int cap = ring == 0 ? -capSteps : 0; cap <= to; cap++) {
        double angle = Math.PI / 2 * cap / capSteps;
        Vector3d centre = knot.xyz(new Vector3d()).fma(knot.w * StrictMath.sin(angle), axis);
        loft.circle(centre, axis, across, knot.w * StrictMath.cos(angle), sides);
      }
    }
    return loft.shape();
  }

  private Vector3d heading(double along) {
    return knotAt(along + 1e-3).sub(knotAt(along - 1e-3)).xyz(new Vector3d()).normalize();
  }

  /** A Catmull-Rom spline, on which the whole numbers are the knots. */
  private Vector4d knotAt(double along) {
    int span = Math.clamp((int) along, 0, knots.size() - 2);
    double t = along - span;
    double rest = 1 - t;
    return new Vector4d(knots.get(span))
        .lerp(knots.get(span + 1), t * t * (3 - 2 * t))
        .fma(t * rest * rest, slope(span))
        .fma(-t * t * rest, slope(span + 1));
  }

  private Vector4d slope(int index) {
    int before = Math.max(index - 1, 0);
    int after = Math.min(index + 1, knots.size() - 1);
    return new Vector4d(knots.get(after)).sub(knots.get(before)).div(after - before);
  }
}
