package toybench.assets.models.oddarms.heroes;

import toybench.assets.models.Features;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Flat marks that face +Z, and ways to put them on a toy. */
final class Marks {
  private Marks() {}

  /** A dab of paint with these two radii. */
  static Shape oval(double x, double y) {
    int sides = Math.clamp(Math.round(7 + 70 * Math.max(x, y)), 8, 24);
    // Rings inside a large one let it follow a curved surface.
    int rings = (int) Math.ceil(Math.max(x, y) / 0.11);
    Outline disc = Outline.from(1, 0);
    for (int ring = rings - 1; ring >= 0; ring--) {
      disc = disc.to((double) ring / rings, 0);
    }
    return disc.spun(sides).turnedX(90).scaled(x, y, 1).at(0, 0, 0.014);
  }

  /** A raised oval. */
  static Shape pad(double x, double y, double thickness) {
    int sides = Math.clamp(Math.round(5 + 55 * Math.max(x, y)), 7, 22);
    return Features.patch(y, x, thickness, sides).turnedY(-90);
  }

  /** A brush stroke through three points, thickest in the middle. */
  static Shape stroke(
      double radius, double x1, double y1, double x2, double y2, double x3, double y3) {
    return Tube.from(x1, y1, 0, 0.7 * radius)
        .to(x2, y2, 0, radius)
        .to(x3, y3, 0, 0.7 * radius)
        .shape(5, 3);
  }

  /** A level stroke whose middle sags by this much: a smile or, if negative, an arch. */
  static Shape curve(double radius, double halfWidth, double sag) {
    return stroke(radius, -halfWidth, 0, 0, -sag, halfWidth, 0);
  }

  static Shape ring(double radius, double wireRadius, int sides) {
    return Shapes.torus(radius, wireRadius, sides, 5).turnedX(90);
  }

  /** Lays a mark on a shape round the origin, so many degrees toward +X and then upward. */
  static Shape stuck(Shape mark, Shape target, double round, double up) {
    Shape facingTheMark = target.turnedY(-round).turnedX(up);
    return mark.laidOn(facingTheMark, 0, 0, 1).turnedX(-up).turnedY(round);
  }

  /** Copies of a shape, evenly spaced round the Y axis. */
  static Shape around(int count, Shape shape) {
    Shape all = shape;
    for (int copy = 1; copy < count; copy++) {
      all = all.plus(shape.turnedY(360.0 * copy / count));
    }
    return all;
  }
}
