package toybench.games.oddarms.view.world;

import org.joml.Vector3d;
import toybench.ui.three.Lens;

/** Says what the camera can see, since JavaFX sends every mesh to be drawn wherever it is. */
final class Sight {
  private final Lens lens;
  private final Vector3d forward = new Vector3d();
  private final Vector3d offset = new Vector3d();
  private double upSlope = 1;
  private double sideSlope = 1;

  Sight(Lens lens) {
    this.lens = lens;
  }

  /** Call once the camera has moved. */
  void look(double aspect) {
    lens.right().cross(lens.down(), forward);
    upSlope = Math.tan(Math.toRadians(lens.fieldOfView()) / 2);
    sideSlope = upSlope * aspect;
  }

  /** Whether any of a ball may be in the picture. */
  boolean sees(double x, double y, double z, double radius) {
    double depth = offset.set(x, y, z).sub(lens.eye()).dot(forward);
    return within(offset.dot(lens.right()), depth, sideSlope, radius)
        && within(offset.dot(lens.down()), depth, upSlope, radius);
  }

  private static boolean within(double aside, double depth, double slope, double radius) {
    return Math.abs(aside) - depth * slope < radius * Math.sqrt(1 + slope * slope);
  }
}
