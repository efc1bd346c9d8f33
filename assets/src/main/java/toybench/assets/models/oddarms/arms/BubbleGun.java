package toybench.assets.models.oddarms.arms;

import toybench.assets.models.Features;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Bubble Gun: a ray gun with a soap tank on top and a wand's ring for a muzzle. */
final class BubbleGun {
  private static final int PURPLE = 0xBE7BFF;
  private static final int SOAP = 0x8FEBFF;

  private BubbleGun() {}

  static Model detailed() {
    Shape rib = Shapes.torus(0.16, 0.055, 12, 5).turnedX(90);
    Shape guard =
        Tube.from(0, -0.2, 0.05, 0.035)
            .to(0, -0.55, -0.02, 0.045)
            .to(0, -0.64, -0.45, 0.045)
            .shape(5, 3);

    return new Assembly()
        .add(PURPLE, Shapes.pebble(0.33, 0.54, 0.36, 18).turnedX(90).at(0, 0, -0.32))
        .add(Paint.YELLOW, grip(10))
        .add(Paint.PINK, Shapes.sphere(0.12, 10).at(0, 0, -0.9))
        .add(Paint.PINK, guard)
        .add(Paint.RED, Shapes.capsule(0.045, 0.22, 6).turnedX(-20).at(0, -0.42, -0.16))
        .add(Paint.WHITE, Shapes.cylinder(0.13, 0.6, 12).turnedX(90).at(0, 0, 0.4))
        .add(Paint.PINK, rib.at(0, 0, 0.24).plus(rib.at(0, 0, 0.42)))
        .add(Paint.YELLOW, Outline.from(0.13, 0.56).to(0.32, 0.74).to(0, 0.72).spun(16).turnedX(90))
        .add(Paint.YELLOW, Shapes.torus(0.33, 0.065, 22, 6).turnedX(90).at(0, 0, 0.76))
        .add(Paint.YELLOW, Features.star(0.19, 0.71).turnedY(90).at(0, 0, -0.3))
        .add(Paint.WHITE, Shapes.cylinder(0.13, 0.14, 12).at(0, 0.34, -0.36))
        .add(Paint.TEAL, Shapes.pebble(0.2, 0.19, 0.2, 12).at(0, 0.55, -0.36))
        .add(Paint.PINK, Shapes.cylinder(0.1, 0.1, 10).at(0, 0.76, -0.36))
        .add(bubble(20).placed(shape -> shape.scaled(0.28).at(0, 0, 0.82)))
        .add(bubble(16).placed(shape -> shape.scaled(0.19).at(-0.3, 0.52, 1.08)))
        .add(bubble(12).placed(shape -> shape.scaled(0.12).at(0.08, 0.8, 0.9)))
        .build();
  }

  static Model simple() {
    return new Assembly()
        .add(PURPLE, Shapes.ellipsoid(0.33, 0.6, 0.33, 8).turnedX(90).at(0, 0, -0.3))
        .add(Paint.YELLOW, grip(6))
        .add(Paint.YELLOW, Shapes.cone(0.38, 0.7, 10).turnedX(-90).at(0, 0, 0.28))
        .add(Paint.TEAL, Shapes.cylinder(0.19, 0.45, 8).at(0, 0.48, -0.36))
        .add(SOAP, Shapes.sphere(0.3, 10).at(0, 0, 0.82))
        .build();
  }

  private static Shape grip(int sides) {
    return Tube.from(0, -0.2, -0.45, 0.17).to(0, -0.92, -0.7, 0.2).shape(sides, 1);
  }

  /** The toys are opaque, so painted reflections make a ball of radius 1 into a bubble. */
  private static Assembly bubble(int sides) {
    Shape glint = Forms.dome(0.3, 0.17, 0.1, 8);
    return new Assembly()
        .add(SOAP, Shapes.sphere(1, sides))
        .add(Paint.WHITE, Forms.onBall(glint, 0.95, 50, -15))
        .add(0xFFC2F0, Forms.onBall(glint, 0.95, 10, 55));
  }
}
