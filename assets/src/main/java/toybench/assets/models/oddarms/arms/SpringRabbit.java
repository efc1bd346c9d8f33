package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** The quick enemy: a buck-toothed yellow rabbit with springs for legs. */
final class SpringRabbit {
  private SpringRabbit() {}

  static Model detailed() {
    return new Assembly()
        .add(Paint.BLUE, Shapes.ellipsoid(0.42, 0.32, 0.37, 10).at(0, 0.82, 0))
        .add(Paint.STEEL, spring().at(0.26, 0.12, 0).pairedX())
        .add(Paint.ORANGE, Forms.mound(0.22, 0.18, 0.35, 8).turnedY(14).at(0.3, 0, 0.1).pairedX())
        .add(Paint.WHITE, Shapes.sphere(0.14, 6).at(0, 0.64, -0.36))
        .add(
            Paint.YELLOW,
            Tube.from(0.34, 0.92, 0.05, 0.1).to(0.56, 0.94, 0.24, 0.13).shape(5, 1).pairedX())
        .add(Paint.BRASS, WindUpKey.detailed(8, 3).scaled(0.85).turnedX(8).at(0, 0.92, -0.42))
        .add(head().placed(shape -> shape.scaled(1.14).turnedX(-18).at(0, 1.4, 0.04)))
        .build();
  }

  static Model simple() {
    return new Assembly()
        .add(Paint.YELLOW, Shapes.ellipsoid(0.57, 0.47, 0.5, 10).at(0, 1.35, 0))
        .add(Paint.BLUE, Shapes.sphere(0.4, 7).at(0, 0.82, 0))
        .add(
            Paint.YELLOW,
            Shapes.ellipsoid(0.26, 0.48, 0.15, 6).turnedZ(-15).at(0.3, 2.05, -0.1).pairedX())
        .add(Paint.STEEL, Shapes.cylinder(0.15, 0.65, 5).at(0.24, 0.32, 0).pairedX())
        .add(Paint.BRASS, WindUpKey.simple().scaled(0.85).at(0, 0.9, -0.33))
        .build();
  }

  private static Assembly head() {
    Shape lobe = Outline.from(0.1, -0.4).to(0.2, -0.05).to(0.21, 0.12).spun(8);
    Shape tip = Outline.from(0.21, 0.12).to(0.15, 0.31).to(0, 0.38).spun(8);
    Assembly ear =
        new Assembly()
            .add(Paint.YELLOW, lobe.scaled(1, 1, 0.55))
            .add(Paint.ORANGE, tip.scaled(1, 1, 0.55))
            .add(Paint.PINK, Forms.dome(0.11, 0.24, 0.07, 8).at(0, -0.02, 0.08));
    Shape tooth = Outline.from(0.01, 0).to(0.1, 0).to(0.09, -0.19).to(0.01, -0.19).extruded(0.04);
    return new Assembly()
        .add(Paint.YELLOW, Shapes.ellipsoid(0.5, 0.41, 0.44, 14))
        .add(
            ear.placed(shape ->
                shape.at(0, 0.4, 0).turnedZ(-24).turnedX(24).at(0.2, 0.28, -0.08).pairedX()))
        .add(
            Eye.angry(8).placed(shape -> Forms.onBall(shape.scaled(0.155), 0.42, 16, 29).pairedX()))
        .add(Paint.CREAM, Forms.dome(0.2, 0.11, 0.12, 8).at(0, -0.11, 0.38))
        .add(Paint.PINK, Forms.spike(0.07, 0.08, 5).turnedX(70).at(0, -0.04, 0.46))
        .add(Paint.WHITE, tooth.turnedX(-15).at(0, -0.16, 0.45).pairedX());
  }

  private static Shape spring() {
    double coil = 0.15;
    double wire = 0.055;
    Tube spring = Tube.from(coil, 0, 0, wire);
    for (int step = 1; step <= 15; step++) {
      double angle = Math.PI * step / 3;
      spring =
          spring.to(coil * StrictMath.cos(angle), 0.033 * step, coil * StrictMath.sin(angle), wire);
    }
    return spring.shape(3, 1);
  }
}
