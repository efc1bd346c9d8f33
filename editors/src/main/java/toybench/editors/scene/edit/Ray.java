package toybench.editors.scene.edit;

import java.util.Optional;
import toybench.engine.space.Vec3;

/**
 * Half of a line.
 *
 * @param way of length 1
 */
public record Ray(Vec3 from, Vec3 way) {
  private static final double GRAZING = 1e-4;

  static Ray down(Vec3 from) {
    return new Ray(from, new Vec3(0, -1, 0));
  }

  Vec3 at(double distance) {
    return from.plus(way.times(distance));
  }

  /** Where it meets a plane, if it does. */
  Optional<Vec3> meets(Vec3 point, Vec3 normal) {
    double slope = way.dot(normal);
    double distance = point.minus(from).dot(normal) / slope;
    return Math.abs(slope) < GRAZING || distance < 0 ? Optional.empty() : Optional.of(at(distance));
  }

  /** How far along a line it comes nearest to that line. */
  double along(Vec3 point, Vec3 direction) {
    Vec3 apart = from.minus(point);
    double alike = way.dot(direction);
    return (apart.dot(direction) - alike * apart.dot(way)) / Math.max(GRAZING, 1 - alike * alike);
  }
}
