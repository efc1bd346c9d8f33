package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Cactus Club: a scowling saguaro, pot and all, on a bat's handle. */
final class Cactus {
  private static final int LIME = 0x6FDC45;
  private static final int CLAY = 0xF0763C;

  private Cactus() {}

  static Model detailed() {
    Shape trunk =
        Outline.from(0.2, -0.3)
            .to(0.29, 0)
            .to(0.37, 0.4)
            .to(0.4, 0.7)
            .to(0.35, 0.9)
            .to(0.2, 1.05)
            .to(0, 1.1)
            .spun(24);
    Shape pot =
        Outline.from(0, -0.6)
            .to(0.21, -0.6)
            .to(0.29, -0.32)
            .to(0.35, -0.32)
            .to(0.36, -0.18)
            .to(0.28, -0.18)
            .to(0.27, -0.22)
            .spun(16);
    Assembly upright =
        new Assembly()
            .add(LIME, Forms.fluted(trunk, 8, 0.08))
            .add(Paint.GREEN, trunk)
            .add(LIME, arm(10, 3).pairedX())
            .add(Paint.CREAM, spines())
            .add(CLAY, pot)
            .add(Paint.BROWN, Shapes.cylinder(0.275, 0.04, 12).at(0, -0.23, 0))
            .add(Paint.WOOD, Forms.sleeve(0.085, -1, -0.55, 10))
            .add(Paint.CREAM, Shapes.cylinder(0.1, 0.22, 10).at(0, -0.8, 0))
            .add(CLAY, Shapes.ellipsoid(0.15, 0.09, 0.15, 10).at(0, -1.02, 0));
    Assembly eye = Eye.angry(14).placed(shape -> Forms.onBall(shape.scaled(0.14), 0.39, 32, 27));
    return upright
        .placed(shape -> shape.turnedX(90))
        .add(eye.placed(shape -> shape.at(0, 0, 0.7).pairedX()))
        .add(Paint.MOUTH, Forms.dome(0.1, 0.05, 0.04, 10).at(0, 0, 1.075))
        .add(flower().placed(shape -> shape.turnedX(10).at(0, 0.43, 0.55)))
        .build();
  }

  static Model simple() {
    return new Assembly()
        .add(LIME, Tube.from(0, -0.1, 0, 0.26).to(0, 0.7, 0, 0.4).shape(8, 1))
        .add(LIME, arm(6, 1).pairedX())
        .add(CLAY, Shapes.cylinder(0.33, 0.38, 8).at(0, -0.38, 0))
        .add(Paint.WOOD, Shapes.cylinder(0.1, 0.55, 6).at(0, -0.8, 0))
        .add(Paint.PINK, Shapes.sphere(0.17, 6).at(0, 0.6, -0.4))
        .placed(shape -> shape.turnedX(90))
        .build();
  }

  private static Shape arm(int sides, int steps) {
    return Tube.from(0.2, 0.1, 0, 0.14)
        .to(0.66, 0.18, 0, 0.15)
        .to(0.76, 0.58, 0, 0.16)
        .shape(sides, steps);
  }

  private static Shape spines() {
    Shape spine = Forms.spike(0.04, 0.2, 4);
    Shape outward = spine.turnedZ(-90);
    Shape onArm =
        spine
            .at(0.66, 0.7, 0)
            .plus(outward.at(0.78, 0.52, 0))
            .plus(spine.turnedZ(-125).at(0.67, 0.15, 0))
            .plus(spine.turnedX(90).at(0.66, 0.52, 0.13).pairedZ())
            .plus(spine.turnedX(90).at(0.53, 0.17, 0.12).pairedZ());
    return Forms.around(8, outward.at(0.29, 0.04, 0))
        .plus(Forms.around(8, outward.at(0.36, 0.34, 0)))
        .plus(Forms.around(8, outward.at(0.4, 0.62, 0)))
        .plus(onArm.at(0.1, 0, 0).pairedX());
  }

  private static Assembly flower() {
    Shape petal = Shapes.ellipsoid(0.11, 0.04, 0.08, 8).at(0.12, 0, 0).turnedZ(22);
    return new Assembly()
        .add(Paint.PINK, Forms.around(5, petal))
        .add(Paint.YELLOW, Forms.mound(0.075, 0.07, 0.075, 10).at(0, 0.03, 0));
  }
}
