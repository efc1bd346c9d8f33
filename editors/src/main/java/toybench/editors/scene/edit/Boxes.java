package toybench.editors.scene.edit;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import toybench.engine.scene.Placing;
import toybench.engine.space.Vec3;

/** The geometry of the boxes that things fill. */
public final class Boxes {
  private Boxes() {}

  public static Vec3 middle(Placing box) {
    return box.at().plus(new Vec3(0, box.size().y() / 2, 0));
  }

  /** The middle of its top. */
  public static Vec3 top(Placing box) {
    return box.at().plus(new Vec3(0, box.size().y(), 0));
  }

  /** Round its underside, and then round its top. */
  public static List<Vec3> corners(Placing box) {
    List<Vec3> corners = new ArrayList<>();
    for (int corner = 0; corner < 8; corner++) {
      double x = corner % 4 < 2 ? -0.5 : 0.5;
      double z = (corner + 1) % 4 < 2 ? -0.5 : 0.5;
      Vec3 own = new Vec3(x * box.size().x(), corner < 4 ? 0 : box.size().y(), z * box.size().z());
      corners.add(box.at().plus(own.turned(box.turn())));
    }
    return corners;
  }

  /** One box itself, or else the smallest round them all that is not turned. */
  public static Placing around(List<Placing> boxes) {
    if (boxes.size() == 1) {
      return boxes.getFirst();
    }
    Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
    for (Placing box : boxes) {
      for (Vec3 corner : corners(box)) {
        Vector3d point = new Vector3d(corner.x(), corner.y(), corner.z());
        least.min(point);
        most.max(point);
      }
    }
    return new Placing(
        new Vec3((least.x + most.x) / 2, least.y, (least.z + most.z) / 2),
        0,
        new Vec3(most.x - least.x, most.y - least.y, most.z - least.z));
  }

  /** How far it reaches from its middle in a direction of length 1. */
  static double reach(Placing box, Vec3 direction) {
    Vec3 middle = middle(box);
    return corners(box).stream()
        .mapToDouble(corner -> corner.minus(middle).dot(direction))
        .max()
        .orElseThrow();
  }

  /** The point of a box that is not turned, and has no lid, that is nearest to another. */
  static Vec3 nearestIn(Placing box, Vec3 point) {
    Vec3 at = box.at();
    Vec3 half = box.size().times(0.5);
    return new Vec3(
        Math.clamp(point.x(), at.x() - half.x(), at.x() + half.x()),
        Math.max(point.y(), at.y()),
        Math.clamp(point.z(), at.z() - half.z(), at.z() + half.z()));
  }
}
