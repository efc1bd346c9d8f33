package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Banana Blades: a banana with a scimitar's edge riveted along its back. */
final class Banana {
  private static final double BEND = 0.8;

  private Banana() {}

  static Model detailed() {
    Shape fruit = fruit(16);
    Shape stalk = Tube.from(-1, 0, 0, 0.09).to(-1.28, 0, 0, 0.075).shape(8, 2);
    Shape rivet = Forms.mound(0.035, 0.04, 0.035, 8);
    Assembly straight =
        new Assembly()
            .add(Paint.YELLOW, fruit)
            .add(0x9BD13A, stalk)
            .add(Paint.BROWN, Shapes.cylinder(0.09, 0.08, 8).turnedZ(90).at(-1.33, 0, 0))
            .add(Paint.BROWN, Shapes.ellipsoid(0.1, 0.085, 0.085, 8).at(1.07, 0, 0))
            .add(Paint.STEEL, blade(20))
            .add(
                Paint.BLUE,
                Forms.mound(0.13, 0.025, 0.09, 12).at(0.62, 0.012, 0).laidOn(fruit, 0, 1, 0));
    for (int place = -2; place <= 2; place++) {
      straight.add(Paint.IRON, rivet.at(0.28 * place, 0.035, 0.37 - 0.016 * place * place));
    }
    Shape grin =
        Forms.mound(0.12, 0.025, 0.028, 12).warped(point -> point.z -= 3 * point.x * point.x);
    Assembly eye = Eye.angry(14).placed(shape -> Forms.onBall(shape.scaled(0.125), 0.26, 78, 0));
    return straight
        .add(Paint.MOUTH, grin.at(0, 0.01, 0.245).laidOn(fruit, 0, 1, 0))
        .placed(shape -> Forms.swept(shape, BEND))
        .add(eye.placed(shape -> shape.at(0.175, 0, -0.02).pairedX()))
        .build();
  }

  static Model simple() {
    return new Assembly()
        .add(Paint.YELLOW, fruit(6))
        .add(Paint.BROWN, Shapes.box(0.32, 0.13, 0.13).at(-1.18, 0, 0))
        .add(Paint.STEEL, blade(8))
        .placed(shape -> Forms.swept(shape, BEND))
        .build();
  }

  private static Shape fruit(int sides) {
    Outline peel = Outline.from(0, -1.1);
    for (int step = -6; step <= 6; step++) {
      double along = step / 6.0;
      peel = peel.to(0.3 - 0.21 * StrictMath.pow(Math.abs(along), 3), 1.05 * along);
    }
    return peel.to(0, 1.1).spun(sides).turnedZ(-90).scaled(1, 0.9, 1);
  }

  private static Shape blade(int steps) {
    return Forms.spindle(4, steps).scaled(1.2, 0.08, 0.36).creased(20).at(0, 0, 0.2);
  }
}
