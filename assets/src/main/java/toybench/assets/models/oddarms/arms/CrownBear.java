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
  private static final int LILAC = 0xB583FF;

  private CrownBear() {}

  static Model detailed() {
    Shape body = Shapes.ellipsoid(0.84, 0.74, 0.72, 16);
    Shape arm = Tube.from(0.6, 1.2, 0, 0.24).to(0.95, 1, 0.36, 0.3).shape(8, 1);
    Shape leg = Forms.mound(0.38, 0.55, 0.5, 10).at(0.44, 0, 0.14);
    Shape claw = Forms.spike(0.06, 0.18, 4).pointing(0.4, -0.1, 1);
    Shape claws = claw.at(1.1, 0.97, 0.5).plus(claw.at(1, 1.05, 0.57)).plus(claw.at(0.88, 1, 0.6));
    Assembly trunk =
        new Assembly()
            .add(LILAC, body)
            .add(
                Paint.CREAM,
                Forms.dome(0.48, 0.44, 0.08, 15).at(0, -0.05, 0.02).laidOn(body, 0, 0, 1))
            .add(Paint.RED, cross().scaled(1.5).at(0, -0.02, 0.81))
            .add(patch(Paint.TEAL, body, 0.42, 0.12))
            .add(patch(Paint.PINK, body, -0.42, 0.02));
    return trunk
        .placed(shape -> shape.at(0, 0.88, 0))
        .add(FUR, arm.plus(leg.scaled(-1, 1, 1)))
        .add(Paint.TEAL, arm.scaled(-1, 1, 1))
        .add(Paint.PINK, leg)
        .add(Paint.WHITE, claws.at(0.04, 0.02, 0.03).pairedX())
        .add(Paint.BRASS, WindUpKey.detailed(10, 4).scaled(1.15).turnedX(10).at(0, 1.1, -0.72))
        .add(head().placed(shape -> shape.scaled(1.1).turnedX(-18).at(0, 1.88, 0.1)))
        .build();
  }

  static Model simple() {
    Shape ear = Shapes.ellipsoid(0.3, 0.3, 0.18, 5).at(0.62, 2.32, 0);
    return new Assembly()
        .add(LILAC, Shapes.ellipsoid(0.86, 0.85, 0.76, 8).at(0, 0.8, 0))
        .add(FUR, Shapes.ellipsoid(0.76, 0.64, 0.66, 8).at(0, 1.85, 0.05))
        .add(Paint.TEAL, ear.pairedX())
        .add(Paint.CREAM, Forms.dome(0.34, 0.27, 0.3, 5).turnedX(-15).at(0, 1.83, 0.56))
        .add(FUR, Shapes.sphere(0.34, 5).at(0.9, 1.05, 0.3).pairedX())
        .add(Paint.YELLOW, crownBand(5).scaled(1.15).at(0, 2.33, 0))
        .add(Paint.BRASS, WindUpKey.simple().scaled(1.15).at(0, 1.15, -0.6))
        .build();
  }

  private static Assembly head() {
    Shape half = Forms.hemisphere(16, 5).turnedZ(-90).scaled(0.68, 0.58, 0.6);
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

  private static Shape crownBand(int points) {
    Shape band = Outline.from(0.3, -0.06).to(0.4, 0.4).to(0, -0.05).spun(2 * points);
    return band.warped(point -> {
      if (point.y > 0.3 && StrictMath.cos(points * StrictMath.atan2(point.z, point.x)) < 0) {
        point.mul(0.85, 0.48, 0.85);
      }
    });
  }

  private static Assembly crown() {
    int points = 6;
    return new Assembly()
        .add(Paint.YELLOW, crownBand(points))
        .add(Paint.RED, Forms.mound(0.27, 0.17, 0.27, 8).at(0, 0.1, 0))
        .add(Paint.WHITE, Forms.around(points, Shapes.sphere(0.06, 4).at(0.4, 0.42, 0)))
        .add(Paint.BLUE, Forms.spike(0.075, 0.06, 4).turnedX(90).at(0, 0.08, 0.32));
  }

  /** A square of cloth, sewn onto the body's back at this place. */
  private static Assembly patch(int colour, Shape body, double x, double y) {
    // A disc pushed out to a square has enough points to follow the body's curve.
    Shape disc = Outline.from(0.25, -0.01).to(0.24, 0.04).to(0.13, 0.04).to(0, 0.04).spun(8);
    Shape cloth =
        disc.warped(point -> {
          double stretch = Math.abs(point.x * point.z) > 1e-6 ? StrictMath.sqrt(2) : 1;
          point.mul(stretch, 1, stretch);
        });
    return new Assembly()
        .add(colour, cloth.turnedY(12).turnedX(90))
        .add(Paint.CREAM, cross().at(0, 0, 0.05))
        .placed(shape -> shape.turnedY(180).at(x, y, 0).laidOn(body, 0, 0, -1));
  }

  private static Shape cross() {
    return stitch().turnedZ(45).plus(stitch().turnedZ(-45));
  }

  private static Shape stitch() {
    return Shapes.box(0.22, 0.04, 0.04);
  }
}
