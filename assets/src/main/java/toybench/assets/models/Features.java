package toybench.assets.models;

import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Small shapes that characters have in common. */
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

  /** Flattens whatever is under the ground into a sole. */
  public static Shape grounded(Shape shape) {
    return shape.warped(point -> point.y = Math.max(point.y, 0));
  }
}
