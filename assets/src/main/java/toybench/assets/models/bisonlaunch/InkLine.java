package toybench.assets.models.bisonlaunch;

import org.joml.Vector3d;
import toybench.engine.model.kit.Shape;

/**
 * A cartoon's outline, which sets the hero off from any scenery. It is a larger copy of a shape,
 * turned inside out so that only its far side is drawn.
 */
final class InkLine {
  static final int COLOUR = 0x2A1210;
  static final double WIDTH = 0.036;

  private InkLine() {}

  /** The line round a shape that is roughly convex. */
  static Shape round(Shape shape) {
    Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
    shape.points().forEach(least::min);
    shape.points().forEach(most::max);
    Vector3d middle = new Vector3d(least).lerp(most, 0.5);
    Vector3d growth = new Vector3d(WIDTH).div(most.sub(middle)).add(1, 1, 1);
    return insideOut(shape.warped(point -> point.sub(middle).mul(growth).add(middle)));
  }

  /** Mirroring reverses the faces, and warping the points back leaves them so. */
  static Shape insideOut(Shape shape) {
    return shape.scaled(-1, 1, 1).warped(point -> point.x = -point.x);
  }
}
