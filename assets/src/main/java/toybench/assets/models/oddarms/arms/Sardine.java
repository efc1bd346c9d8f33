package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Sardine Chainsaw: a fish with an engine for a waist and a saw for a tongue. */
final class Sardine {
  private Sardine() {}

  static Model detailed() {
    Shape body = body(18);
    Shape lips = Shapes.torus(0.17, 0.06, 16, 6).turnedX(90).scaled(1.35, 0.75, 1);
    Shape fin = Shapes.ellipsoid(0.22, 0.035, 0.11, 8).at(0.16, 0, 0).turnedZ(-15).turnedY(40);
    Assembly eye =
        Eye.angry(14).placed(shape -> Forms.onBall(shape.scaled(0.16), 0.31, 36, 48).at(0, 0, 0.1));
    return new Assembly()
        .add(Paint.STEEL, body)
        .add(Paint.BLUE, body.at(0, 0.025, 0))
        .add(Paint.TEAL, tail())
        .add(Paint.WHITE, spots(body))
        .add(Paint.TEAL, fin.at(0.27, -0.08, 0.06).pairedX())
        .add(Paint.PINK, lips.at(0, -0.02, 0.43))
        .add(eye.placed(Shape::pairedX))
        .add(engine().placed(shape -> shape.at(0, 0, -0.24)))
        .add(saw().placed(shape -> shape.at(0, -0.02, 0.35)))
        .build();
  }

  static Model simple() {
    return new Assembly()
        .add(Paint.BLUE, Shapes.ellipsoid(0.32, 0.68, 0.36, 10).turnedX(90).at(0, 0, -0.2))
        .add(Paint.TEAL, Shapes.cone(0.45, 0.6, 6).turnedX(90).scaled(1, 0.3, 1).at(0, 0, -1))
        .add(Paint.ORANGE, Shapes.torus(0.36, 0.09, 10, 4).turnedX(90).at(0, 0.08, -0.2))
        .add(Paint.STEEL, bar(0.22, 0.1).at(0, 0, 0.35))
        .build();
  }

  private static Shape body(int sides) {
    return Outline.from(0, -1.15)
        .to(0.11, -1.08)
        .to(0.21, -0.8)
        .to(0.32, -0.42)
        .to(0.36, -0.05)
        .to(0.33, 0.15)
        .to(0.27, 0.32)
        .to(0.16, 0.44)
        .to(0, 0.48)
        .spun(sides)
        .turnedX(90);
  }

  private static Shape spots(Shape body) {
    Shape spot = Forms.mound(0.04, 0.025, 0.045, 8);
    return spot.at(0.19, 0.035, -0.5)
        .plus(spot.at(0.15, 0.035, -0.66))
        .plus(spot.at(0.1, 0.035, -0.82))
        .laidOn(body, 0, 1, 0)
        .pairedX();
  }

  private static Shape tail() {
    // It lies flat and flips up, so that its fork shows from above.
    Shape lobe = Shapes.ellipsoid(0.06, 0.34, 0.15, 10).at(0, 0.25, 0);
    Shape fork = lobe.turnedX(-42).plus(lobe.turnedX(-138));
    return fork.turnedZ(90).turnedX(22).at(0, 0.02, -1.02);
  }

  private static Assembly engine() {
    Shape casing =
        Outline.from(0.2, -0.15)
            .to(0.34, -0.14)
            .to(0.38, -0.09)
            .to(0.38, 0.09)
            .to(0.35, 0.14)
            .to(0.2, 0.15)
            .spun(18)
            .scaled(1.06, 1, 1.06)
            .turnedX(90);
    Shape handle =
        Tube.from(0, 0.3, 0.04, 0.05)
            .to(0, 0.58, 0, 0.055)
            .to(0, 0.54, -0.34, 0.055)
            .to(0, 0.16, -0.46, 0.05)
            .shape(6, 3);
    Shape starter = Shapes.cylinder(0.13, 0.86, 12).turnedZ(90);
    return new Assembly()
        .add(Paint.ORANGE, casing)
        .add(Paint.RED, handle)
        .add(Paint.YELLOW, starter)
        .add(Paint.INK, Shapes.cylinder(0.06, 0.9, 6).turnedZ(90));
  }

  private static Assembly saw() {
    Shape tooth = Outline.from(0, -0.07).to(0.12, 0.07).to(0, 0.07).extruded(0.06).turnedX(90);
    Shape rivet = Forms.mound(0.04, 0.03, 0.04, 6);
    Assembly saw = new Assembly().add(Paint.IRON, bar(0.2, 0.08)).add(Paint.STEEL, bar(0.15, 0.13));
    for (int link = 0; link < 5; link++) {
      saw.add(Paint.WHITE, tooth.at(0.19, 0, 0.2 + 0.15 * link).pairedX());
    }
    for (int link = 1; link < 5; link++) {
      saw.add(Paint.WHITE, tooth.at(0.18, 0, 0).turnedY(-36 * link).at(0, 0, 0.85));
    }
    return saw.add(Paint.ORANGE, Shapes.box(0.07, 0.14, 0.5).at(0, 0, 0.42))
        .add(Paint.ORANGE, rivet.at(0, 0.065, 0.85));
  }

  private static Shape bar(double halfWidth, double thickness) {
    Outline edge = Outline.from(halfWidth, 0);
    for (int step = 0; step <= 6; step++) {
      double angle = Math.PI * step / 6;
      edge = edge.to(halfWidth * StrictMath.cos(angle), 0.85 + halfWidth * StrictMath.sin(angle));
    }
    return edge.to(-halfWidth, 0).extruded(thickness).turnedX(90);
  }
}
