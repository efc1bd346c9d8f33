package toybench.assets.models.bisonlaunch;

import static toybench.assets.models.Features.point;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Flat marks with no back, which face +Z. They are cut finely enough to wrap round a ball. */
final class Decal {
  private static final int RINGS = 2;

  private Decal() {}

  /**
   * A polygon, from its corners as x and y in turn. They run counter-clockwise, and all must be in
   * sight of the origin.
   */
  static Shape polygon(double... corners) {
    int count = corners.length / 2;
    List<Vector3dc> points = new ArrayList<>();
    List<int[]> faces = new ArrayList<>();
    for (int ring = 0; ring < RINGS; ring++) {
      for (int corner = 0; corner < count; corner++) {
        points.add(
            new Vector3d(corners[2 * corner], corners[2 * corner + 1], 0)
                .mul((ring + 1.0) / RINGS));
        int here = ring * count + corner;
        int next = ring * count + (corner + 1) % count;
        faces.add(
            ring == 0
                ? new int[] {RINGS * count, here, next}
                : new int[] {here - count, here, next, next - count});
      }
    }
    points.add(new Vector3d());
    return new Shape(points, faces);
  }

  static Shape oval(double halfWidth, double halfHeight, int sides) {
    return Outline.from(1, 0).to(0, 0).spun(sides).turnedX(90).scaled(halfWidth, halfHeight, 1);
  }

  /**
   * Wraps a mark round a ball at the origin, taking x and y as longitude and latitude in radians.
   */
  static Shape onBall(Shape mark, double radius) {
    return mark.warped(point -> {
      double reach = radius + point.z;
      double level = reach * StrictMath.cos(point.y);
      point.set(
          level * StrictMath.sin(point.x),
          reach * StrictMath.sin(point.y),
          level * StrictMath.cos(point.x));
    });
  }
}
