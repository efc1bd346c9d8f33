package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** Duck Rocket: a determined rubber duck astride a firework. */
final class Duck {
  private Duck() {}

  static Model detailed() {
    return rocket().add(duck().placed(shape -> shape.at(0, 0.45, -0.05))).build();
  }

  static Model simple() {
    return new Assembly()
        .add(Paint.WHITE, Shapes.cylinder(0.28, 1.1, 8).turnedX(90))
        .add(Paint.RED, Shapes.cone(0.3, 0.5, 8).turnedX(90).at(0, 0, 0.8))
        .add(Paint.RED, fin().turnedX(90).pairedX())
        .add(Paint.ORANGE, Forms.spike(0.2, 0.5, 6).turnedX(-90).at(0, 0, -0.55))
        .add(Paint.YELLOW, Shapes.ellipsoid(0.38, 0.3, 0.48, 8).at(0, 0.45, -0.08))
        .add(Paint.YELLOW, Shapes.sphere(0.3, 10).at(0, 0.9, 0.17))
        .add(Paint.ORANGE, Shapes.box(0.28, 0.1, 0.26).at(0, 0.84, 0.52))
        .build();
  }

  private static Shape fin() {
    return Outline.from(0.2, -0.1).to(0.56, -0.45).to(0.6, -0.8).to(0.2, -0.55).extruded(0.08);
  }

  private static Assembly rocket() {
    Shape hull =
        Outline.from(0, -0.6).to(0.21, -0.6).to(0.28, -0.3).to(0.31, 0.1).to(0.28, 0.55).spun(16);
    Shape nose =
        Outline.from(0.26, 0.53).to(0.3, 0.55).to(0.23, 0.76).to(0.11, 0.96).to(0, 1.05).spun(16);
    Shape flame = Outline.from(0.12, 0).to(0.19, 0.14).to(0.12, 0.34).to(0, 0.55).spun(10);
    return new Assembly()
        .add(Paint.WHITE, hull)
        .add(Paint.RED, nose)
        .add(Paint.BLUE, Forms.sleeve(0.3, 0.38, 0.47, 16))
        .add(Paint.RED, fin().turnedY(-25).pairedX())
        .add(Paint.IRON, Shapes.cylinder(0.18, 0.14, 12).at(0, -0.65, 0))
        .add(Paint.ORANGE, flame.turnedZ(180).at(0, -0.68, 0))
        .add(
            Paint.YELLOW,
            Forms.fluted(flame, 5, 0.4).scaled(0.85, 0.65, 0.85).turnedZ(180).at(0, -0.68, 0))
        .placed(shape -> shape.turnedX(90));
  }

  private static Assembly duck() {
    Shape body =
        Shapes.ellipsoid(0.38, 0.48, 0.3, 20)
            .turnedX(90)
            .warped(point -> {
              double behind = Math.max(0, -point.z - 0.15);
              point.add(0, 2.6 * behind * behind, -0.3 * behind);
            });
    Shape wing = Shapes.ellipsoid(0.08, 0.15, 0.27, 10).turnedX(20).turnedY(-18);
    Assembly head =
        new Assembly()
            .add(Paint.YELLOW, Shapes.sphere(0.31, 22))
            .add(Paint.ORANGE, Shapes.pebble(0.18, 0.05, 0.17, 10).turnedX(-12).at(0, -0.05, 0.33))
            .add(Paint.ORANGE, Shapes.ellipsoid(0.14, 0.04, 0.14, 8).turnedX(12).at(0, -0.13, 0.3))
            .add(
                Eye.angry(16)
                    .placed(shape -> Forms.onBall(shape.scaled(0.105), 0.29, 20, 29).pairedX()));
    return new Assembly()
        .add(Paint.YELLOW, body)
        .add(0xFFBE1A, wing.at(0.37, 0.05, -0.08).pairedX())
        .add(Paint.RED, Shapes.torus(0.21, 0.06, 12, 5).turnedX(10).at(0, 0.25, 0.19))
        .add(head.placed(shape -> shape.turnedX(-8).at(0, 0.5, 0.22)));
  }
}
