package toybench.assets.models.oddarms.arms;

import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Shapes and bends that the weapons and the enemies share. Most omit their hidden side. */
final class Forms {
  private Forms() {}

  /** The upper half of a sphere of radius 1, open below. */
  static Shape hemisphere(int sides, int rings) {
    Outline arc = Outline.from(1, 0);
    for (int ring = 1; ring < rings; ring++) {
      double angle = Math.PI / 2 * ring / rings;
      arc = arc.to(StrictMath.cos(angle), StrictMath.sin(angle));
    }
    return arc.to(0, 1).spun(sides);
  }

  /** A low dome with these radii that faces up. */
  static Shape mound(double x, double y, double z, int sides) {
    return hemisphere(sides, Math.max(2, sides / 5)).scaled(x, y, z);
  }

  /** A low dome with these radii that faces +Z. */
  static Shape dome(double x, double y, double z, int sides) {
    return mound(x, z, y, sides).turnedX(90);
  }

  /** A point that stands on the origin, in as many triangles as it has sides. */
  static Shape spike(double radius, double height, int sides) {
    return Outline.from(radius, 0).to(0, height).spun(sides);
  }

  /** An open pipe between two heights. */
  static Shape sleeve(double radius, double bottom, double top, int sides) {
    return Outline.from(radius, bottom).to(radius, top).spun(sides);
  }

  /** A rod along X that is widest in the middle, and pointed at x = 1 and x = -1. */
  static Shape spindle(int sides, int steps) {
    Outline side = Outline.from(0, -1);
    for (int step = 1; step < steps; step++) {
      double along = 2.0 * step / steps - 1;
      side = side.to(1 - along * along, along);
    }
    return side.to(0, 1).spun(sides).turnedZ(-90);
  }

  /** Copies of a shape, evenly spaced round the Y axis. */
  static Shape around(int count, Shape shape) {
    Shape all = shape;
    for (int copy = 1; copy < count; copy++) {
      all = all.plus(shape.turnedY(360.0 * copy / count));
    }
    return all;
  }

  /** Bends what lies along X into an arc whose ends sweep back toward -Z. */
  static Shape swept(Shape shape, double radius) {
    return shape.warped(point -> {
      double angle = point.x / radius;
      double reach = radius + point.z;
      point.set(reach * StrictMath.sin(angle), point.y, reach * StrictMath.cos(angle) - radius);
    });
  }

  /** Ripples a shape's distance from the Y axis by a share of itself, so many times a turn. */
  static Shape fluted(Shape shape, int ripples, double share) {
    return shape.warped(point -> {
      double swell = 1 + share * StrictMath.cos(ripples * StrictMath.atan2(point.z, point.x));
      point.mul(swell, 1, swell);
    });
  }

  /** Moves what faces +Z onto a ball round the origin: degrees up, then degrees toward +X. */
  static Shape onBall(Shape shape, double radius, double up, double across) {
    return shape.at(0, 0, radius).turnedX(-up).turnedY(across);
  }
}
