package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Raging Teapot: red in the face, with steam blowing its lid off. The spout is its nose. */
final class Teapot {
  private static final int CHINA = 0xFF6FA0;
  private static final int STEAM = 0xF2F8FF;

  private Teapot() {}

  static Model detailed() {
    Shape pot = Shapes.sphere(0.66, 22).warped(point -> point.y = Math.clamp(point.y, -0.55, 0.56));
    Shape dot = Forms.dome(0.085, 0.085, 0.03, 8);
    Assembly teapot =
        new Assembly()
            .add(CHINA, pot)
            .add(Paint.BRASS, Shapes.torus(0.38, 0.06, 16, 4).at(0, -0.56, 0))
            .add(Paint.BRASS, Shapes.torus(0.34, 0.045, 16, 4).at(0, 0.56, 0))
            .add(Paint.BROWN, Forms.spike(0.33, 0.02, 12).at(0, 0.565, 0))
            .add(Paint.CREAM, spout(12, 3))
            .add(Paint.CREAM, handle(8, 3))
            .add(Paint.BRASS, Shapes.torus(0.1, 0.04, 10, 4).pointing(0, 0.7, 1).at(0, 0.2, 1.17))
            .add(Paint.BROWN, Forms.spike(0.09, 0.035, 10).pointing(0, 0.7, 1).at(0, 0.22, 1.195))
            .add(
                Eye.angry(14)
                    .placed(shape -> Forms.onBall(shape.scaled(0.19), 0.62, 22, 25).pairedX()))
            .add(Paint.RED, Forms.onBall(Forms.dome(0.15, 0.11, 0.05, 10), 0.635, -4, 44).pairedX())
            .add(lid().placed(shape -> shape.turnedZ(-20).turnedX(-10).at(0.04, 0.72, -0.03)))
            .add(STEAM, steam());
    for (int place = 0; place < 4; place++) {
      double up = place % 2 == 0 ? 28 : -2;
      teapot.add(Paint.WHITE, Forms.onBall(dot, 0.645, up, 76 + 24 * place).pairedX());
    }
    return teapot.build();
  }

  static Model simple() {
    return new Assembly()
        .add(CHINA, Shapes.ellipsoid(0.66, 0.58, 0.66, 12))
        .add(Paint.CREAM, spout(6, 1))
        .add(Paint.CREAM, handle(5, 1))
        .add(Paint.CREAM, Shapes.cone(0.38, 0.26, 8).at(0, 0.62, 0))
        .add(Paint.BRASS, Shapes.sphere(0.11, 6).at(0, 0.8, 0))
        .build();
  }

  private static Shape spout(int sides, int steps) {
    return Tube.from(0, -0.18, 0.5, 0.21)
        .to(0, -0.14, 0.84, 0.15)
        .to(0, 0.15, 1.11, 0.1)
        .shape(sides, steps);
  }

  private static Shape handle(int sides, int steps) {
    return Tube.from(0, 0.28, -0.52, 0.08)
        .to(0, 0.36, -0.94, 0.09)
        .to(0, -0.06, -1, 0.09)
        .to(0, -0.3, -0.52, 0.07)
        .shape(sides, steps);
  }

  private static Assembly lid() {
    Shape lid = Outline.from(0, 0).to(0.38, 0).to(0.32, 0.09).to(0.18, 0.17).to(0, 0.19).spun(16);
    return new Assembly()
        .add(Paint.CREAM, lid)
        .add(Paint.BRASS, Shapes.sphere(0.1, 8).at(0, 0.26, 0));
  }

  private static Shape steam() {
    Shape puff = Shapes.sphere(1, 10);
    return puff.scaled(0.13)
        .at(-0.26, 0.66, 0)
        .plus(puff.scaled(0.17).at(-0.46, 0.8, 0))
        .plus(puff.scaled(0.21).at(-0.6, 1.02, -0.04))
        .plus(puff.scaled(0.14).at(-0.75, 0.88, 0.02));
  }
}
