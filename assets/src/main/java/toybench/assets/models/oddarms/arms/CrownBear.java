package toybench.assets.models.oddarms.arms;

import java.util.List;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** The big enemy: a crowned teddy sewn together from odd cloths, with one button eye. */
final class CrownBear {
  private static final int FUR = 0xD98A45;
  private static final int LILAC = 0xA974F2;

  private CrownBear() {}

  static Model detailed() {
    Shape body = Shapes.ellipsoid(0.72, 0.7, 0.64, 14);
    Shape arm = Tube.from(0.55, 1.2, 0, 0.2).to(0.92, 0.98, 0.36, 0.26).shape(8, 1);
    Shape leg = Forms.mound(0.33, 0.55, 0.42, 10).at(0.38, 0, 0.1);
    Shape claw = Forms.spike(0.06, 0.18, 4).pointing(0.4, -0.1, 1);
    Shape claws = claw.at(1.1, 0.97, 0.5).plus(claw.at(1, 1.05, 0.57)).plus(claw.at(0.88, 1, 0.6));
    Assembly trunk =
        new Assembly()
            .add(LILAC, body)
            .add(Paint.CREAM, Forms.dome(0.42, 0.42, 0.08, 12).at(0, -0.05, 0.02).laidOn(body, 0, 0, 1))
            .add(Paint.RED, cross().scaled(1.5).at(0, -0.02, 0.735))
            .add(patch(Paint.TEAL).placed(shape -> Forms.onBall(shape.turnedZ(15), 0.66, -5, 140)))
            .add(patch(Paint.PINK).placed(shape -> Forms.onBall(shape.turnedZ(-12), 0.66, 5, -135)));
    return trunk
        .placed(shape -> shape.at(0, 0.88, 0))
        .add(FUR, arm.plus(leg.scaled(-1, 1, 1)))
        .add(Paint.TEAL, arm.scaled(-1, 1, 1))
        .add(Paint.PINK, leg)
        .add(Paint.WHITE, claws.pairedX())
        .add(Paint.BRASS, WindUpKey.detailed(10, 4).scaled(1.15).turnedX(10).at(0, 1.15, -0.6))
        .add(head().placed(shape -> shape.turnedX(-16).at(0, 1.85, 0.08)))
        .build();
  }

  static Model simple() {
    Shape ear = Shapes.ellipsoid(0.26, 0.26, 0.16, 5).at(0.54, 2.28, 0);
    return new Assembly()
        .add(LILAC, Shapes.ellipsoid(0.78, 0.82, 0.68, 8).at(0, 0.8, 0))
        .add(FUR, Shapes.ellipsoid(0.68, 0.58, 0.6, 10).at(0, 1.85, 0.05))
        .add(Paint.TEAL, ear.pairedX())
        .add(FUR, Shapes.box(0.38, 0.38, 0.8).turnedY(35).at(0.8, 1.08, 0.2).pairedX())
        .add(Paint.YELLOW, Shapes.cylinder(0.32, 0.45, 6).at(0, 2.55, 0))
        .add(Paint.BRASS, WindUpKey.simple().scaled(1.15).at(0, 1.15, -0.6))
        .build();
  }

  private static Assembly head() {
    Shape half = Forms.hemisphere(14, 4).turnedZ(-90).scaled(0.68, 0.58, 0.6);
    Shape ear = Shapes.ellipsoid(0.25, 0.15, 0.25, 8).turnedX(90).at(0.54, 0.44, 0);
    Shape fang = Forms.spike(0.05, 0.13, 4).at(0.11, -0.31, 0.71);
    Assembly button =
        new Assembly()
            .add(Paint.RED, Shapes.cylinder(0.17, 0.08, 10).turnedX(90))
            .add(Paint.CREAM, cross().scaled(0.8).at(0, 0, 0.045))
            .add(Paint.INK, Shapes.box(0.4, 0.09, 0.1).turnedZ(-22).at(0, 0.17, 0.03));
    Assembly head =
        new Assembly()
            .add(FUR, half.plus(ear.scaled(-1, 1, 1)))
            .add(0xF5C37A, half.scaled(-1, 1, 1))
            .add(Paint.TEAL, ear)
            .add(Paint.PINK, Forms.dome(0.14, 0.14, 0.06, 6).at(0.57, 0.47, 0.11).pairedX())
            .add(Paint.CREAM, Forms.dome(0.32, 0.25, 0.27, 12).at(0, -0.17, 0.47))
            .add(Paint.INK, Forms.dome(0.12, 0.08, 0.1, 8).turnedX(-25).at(0, -0.07, 0.68))
            .add(Paint.MOUTH, Forms.dome(0.19, 0.075, 0.08, 8).turnedX(15).at(0, -0.26, 0.66))
            .add(Paint.WHITE, fang.pairedX())
            .add(Eye.angry(10).placed(shape -> Forms.onBall(shape.scaled(0.17), 0.59, 15, 28)))
            .add(button.placed(shape -> Forms.onBall(shape, 0.61, 15, -28)))
            .add(crown().placed(shape -> shape.at(0, 0.5, 0).turnedZ(-6)));
    for (int up : List.of(38, 138, 158, 178)) {
      head.add(Paint.INK, Forms.onBall(stitch(), 0.595, up, 0));
    }
    return head;
  }

  private static Assembly crown() {
    int points = 6;
    Shape band = Outline.from(0.3, -0.04).to(0.32, 0.14).to(0.4, 0.4).to(0.24, 0.1).spun(2 * points);
    Shape notched =
        band.warped(point -> {
          if (point.y > 0.3 && StrictMath.cos(points * StrictMath.atan2(point.z, point.x)) < 0) {
            point.mul(0.83, 0.5, 0.83);
          }
        });
    return new Assembly()
        .add(Paint.YELLOW, notched)
        .add(Paint.RED, Forms.mound(0.27, 0.17, 0.27, 8).at(0, 0.1, 0))
        .add(Paint.WHITE, Forms.around(points, Shapes.sphere(0.06, 4).at(0.4, 0.42, 0)))
        .add(Paint.BLUE, Forms.spike(0.075, 0.06, 4).turnedX(90).at(0, 0.1, 0.31));
  }

  /** A square of cloth that faces +Z, curved to lie on the body. */
  private static Assembly patch(int colour) {
    Shape cloth = Outline.from(0.33, -0.11).to(0.28, -0.01).to(0, 0.04).spun(4).turnedY(45);
    return new Assembly()
        .add(colour, cloth.turnedX(90))
        .add(Paint.CREAM, cross().at(0, 0, 0.03));
  }

  private static Shape cross() {
    return stitch().turnedZ(45).plus(stitch().turnedZ(-45));
  }

  private static Shape stitch() {
    return Shapes.box(0.22, 0.04, 0.04);
  }
}
