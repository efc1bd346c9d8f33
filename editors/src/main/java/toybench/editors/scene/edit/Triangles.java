package toybench.editors.scene.edit;

import java.util.List;
import java.util.Optional;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import toybench.engine.model.Bounds;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;
import toybench.ui.three.Assembly;

/** A model at rest, for rays to be cast at. */
final class Triangles {
  private static final double EPSILON = 1e-12;
  private static final double MARGIN = 1e-3;

  private final List<Geometry> parts;
  private final Vector3d least;
  private final Vector3d most;

  Triangles(Model model) {
    Pose rest = new Pose(model);
    parts = Assembly.frozen(rest).parts().stream().map(Part::geometry).toList();
    Bounds box = rest.bounds();
    least = new Vector3d(box.minX(), box.minY(), box.minZ()).sub(MARGIN, MARGIN, MARGIN);
    most = new Vector3d(box.maxX(), box.maxY(), box.maxZ()).add(MARGIN, MARGIN, MARGIN);
  }

  /** The nearest hit on the model where it stands. */
  Optional<Hit> cast(Ray ray, Placing placing, int item) {
    Vector3d from = vector(ray.from().minus(placing.at()).turned(-placing.turn()));
    Vector3d way = vector(ray.way().turned(-placing.turn()));
    if (!Intersectiond.testRayAab(from, way, least, most)) {
      return Optional.empty();
    }
    Vector3d first = new Vector3d();
    Vector3d second = new Vector3d();
    Vector3d third = new Vector3d();
    Vector3d normal = new Vector3d();
    double nearest = Double.POSITIVE_INFINITY;
    for (Geometry part : parts) {
      for (int corner = 0; corner < part.indices().length; corner += 3) {
        double distance =
            Intersectiond.intersectRayTriangle(
                from,
                way,
                load(part, corner, first),
                load(part, corner + 1, second),
                load(part, corner + 2, third),
                EPSILON);
        if (distance >= 0 && distance < nearest) {
          nearest = distance;
          second.sub(first).cross(third.sub(first), normal);
        }
      }
    }
    if (Double.isInfinite(nearest)) {
      return Optional.empty();
    }
    normal.normalize(normal.dot(way) > 0 ? -1 : 1);
    return Optional.of(
        new Hit(
            item,
            nearest,
            ray.at(nearest),
            new Vec3(normal.x, normal.y, normal.z).turned(placing.turn())));
  }

  private static Vector3d load(Geometry part, int corner, Vector3d out) {
    int at = 3 * part.indices()[corner];
    return out.set(part.positions()[at], part.positions()[at + 1], part.positions()[at + 2]);
  }

  private static Vector3d vector(Vec3 from) {
    return new Vector3d(from.x(), from.y(), from.z());
  }
}
