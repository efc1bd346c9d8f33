package toybench.assets.models;

import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Small shapes that toys have in common. */
public final class Features {
  private Features() {}

  /** An oval pad that faces +X, with no back: lay it on a body as a belly, a cheek or a pupil. */
  public static Shape patch(double halfHeight, double halfWidth, double thickness, int sides) {
    Outline dome = Outline.from(1, -0.3).to(0.94, 0.5).to(0.78, 0.9);
    // A large patch needs more rings to follow what it lies on.
    int rings = sides / 8;
    for (int ring = rings; ring > 0; ring--) {
      dome = dome.to(0.78 * ring / (rings + 1), 1);
    }
    return dome.to(0, 1).spun(sides).turnedZ(-90).scaled(thickness, halfHeight, halfWidth);
  }

  /** A blunt point standing on the origin, with no base: a tooth, a claw or a spike. */
  public static Shape point(double radius, double height, int sides) {
    return Outline.from(1, -0.2)
        .to(0.85, 0.7)
        .to(0.32, 1.8)
        .to(0, 2)
        .spun(sides)
        .scaled(radius, height / 2, radius);
  }

  /** A five-pointed star that faces +Z. */
  public static Shape star(double radius, double depth) {
    Outline star = Outline.from(0, radius);
    for (int corner = 1; corner < 10; corner++) {
      double reach = corner % 2 == 0 ? radius : radius / 2;
      double angle = corner * Math.PI / 5;
      star = star.to(reach * StrictMath.sin(angle), reach * StrictMath.cos(angle));
    }
    return star.extruded(depth);
  }

  /** Lifts the sides of a muzzle that faces +X: by {@code curl} where z is 1 or -1. */
  public static Shape smiling(Shape muzzle, double curl) {
    return muzzle.warped(point -> point.y += curl * point.z * point.z);
  }

  /** Flattens whatever is under the ground into a sole. */
  public static Shape grounded(Shape shape) {
    return shape.warped(point -> point.y = Math.max(point.y, 0));
  }
}
