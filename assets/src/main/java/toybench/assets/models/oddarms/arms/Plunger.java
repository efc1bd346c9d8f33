package toybench.assets.models.oddarms.arms;

import toybench.assets.models.Features;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** Plunger Patrol: a plunger in a police cap, whose cup is its shouting mouth. */
final class Plunger {
  private static final int INSIDE = 0xB01C2E;

  private Plunger() {}

  static Model detailed() {
    Shape cup =
        Outline.from(0.09, 0.1)
            .to(0.17, 0.1)
            .to(0.18, 0.3)
            .to(0.31, 0.38)
            .to(0.42, 0.52)
            .to(0.48, 0.7)
            .to(0.5, 0.88)
            .spun(24);
    Shape inside = Outline.from(0.48, 0.88).to(0.38, 0.68).to(0.2, 0.57).to(0, 0.54).spun(24);
    Shape band = Shapes.cylinder(0.125, 0.1, 12);
    Assembly upright =
        new Assembly()
            .add(Paint.RED, cup)
            .add(INSIDE, inside)
            .add(Paint.RED, Shapes.torus(0.5, 0.065, 24, 8).at(0, 0.88, 0))
            .add(Paint.BRASS, Shapes.torus(0.15, 0.05, 12, 6).at(0, 0.09, 0))
            .add(Paint.WOOD, Shapes.capsule(0.095, 1.3, 12).at(0, -0.4, 0))
            .add(Paint.BLUE, Shapes.capsule(0.12, 0.55, 12).at(0, -0.82, 0))
            .add(Paint.WHITE, band.at(0, -0.72, 0).plus(band.at(0, -0.91, 0)));
    Assembly eye = Eye.angry(14).placed(shape -> Forms.onBall(shape.scaled(0.13), 0.09, 20, 5));
    eye.add(Paint.RED, Shapes.sphere(0.16, 10).at(0, 0, -0.03));
    return upright
        .placed(shape -> shape.turnedX(90))
        .add(eye.placed(shape -> shape.at(0.15, 0.57, 0.7).pairedX()))
        .add(cap().placed(shape -> shape.turnedX(-20).at(0, 0.7, 0.56)))
        .build();
  }

  static Model simple() {
    Shape cup = Outline.from(0, 0.22).to(0.3, 0.34).to(0.48, 0.6).to(0.54, 0.92).spun(12);
    return new Assembly()
        .add(Paint.RED, cup.turnedX(90))
        .add(INSIDE, Outline.from(0.54, 0.92).to(0, 0.65).spun(12).turnedX(90))
        .add(Paint.WOOD, Shapes.cylinder(0.1, 1, 8).turnedX(90).at(0, 0, -0.15))
        .add(Paint.BLUE, Shapes.cylinder(0.13, 0.5, 8).turnedX(90).at(0, 0, -0.82))
        .add(Paint.BLUE, Shapes.cylinder(0.26, 0.22, 10).turnedX(-20).at(0, 0.54, 0.58))
        .build();
  }

  private static Assembly cap() {
    Shape crown =
        Outline.from(0.23, 0.06).to(0.31, 0.16).to(0.3, 0.21).to(0.2, 0.25).to(0, 0.26).spun(16);
    return new Assembly()
        .add(Paint.BLUE, crown)
        .add(Paint.WHITE, Shapes.cylinder(0.235, 0.16, 16))
        .add(Paint.BLUE, Shapes.ellipsoid(0.22, 0.025, 0.16, 10).at(0, 0.02, 0.2))
        .add(Paint.YELLOW, Features.star(0.11, 0.05).at(0, 0.17, 0.3));
  }
}
