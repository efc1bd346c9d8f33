package toybench.engine.model.kit;

import java.util.List;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A shape seen from one side, as a height above the plane through the origin. */
final class Relief {
  private static final double FAR = 1000;

  /** Moves a ray off the seams of a symmetrical shape, where it could slip between triangles. */
  private static final Vector3dc NUDGE = new Vector3d(1.3e-7, 1.7e-7, 1.9e-7);

  private final List<Vector3dc> points;
  private final int[] triangles;
  private final Vector3dc outward;

  Relief(Shape shape, Vector3dc outward) {
    this.points = shape.points();
    this.triangles = shape.triangles();
    this.outward = outward;
  }

  double heightAt(Vector3dc point) {
    Vector3d eye = new Vector3d(point).fma(FAR - point.dot(outward), outward).add(NUDGE);
    Vector3d inward = outward.negate(new Vector3d());
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < triangles.length; i += 3) {
      Vector3dc a = points.get(triangles[i]);
      Vector3dc b = points.get(triangles[i + 1]);
      Vector3dc c = points.get(triangles[i + 2]);
      double distance = Intersectiond.intersectRayTriangleFront(eye, inward, a, b, c, 1e-12);
      if (distance >= 0) {
        nearest = Math.min(nearest, distance);
      }
    }
    if (Double.isInfinite(nearest)) {
      throw new IllegalArgumentException(
          "The point (%.2f, %.2f, %.2f) overhangs the shape it is laid on."
              .formatted(point.x(), point.y(), point.z()));
    }
    return FAR - nearest;
  }
}
