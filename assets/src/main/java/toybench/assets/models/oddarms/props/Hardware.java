package toybench.assets.models.oddarms.props;

import static toybench.assets.models.oddarms.props.Forms.around;
import static toybench.assets.models.oddarms.props.Forms.disc;
import static toybench.assets.models.oddarms.props.Forms.dome;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;

import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Small metal parts, lying on y = 0. */
final class Hardware {
  private Hardware() {}

  /** A toothed ring with spokes and a hub. */
  static Shape gear(double radius, int teeth) {
    double thick = 0.32;
    double pitch = 2 * Math.PI * radius / teeth;
    Shape tooth =
        box(0.32 * radius, thick - 0.02, 0.48 * pitch)
            .warped(point -> point.z *= point.x > 0 ? 0.65 : 1.1)
            .at(0.88 * radius, thick / 2, 0);
    Shape rim =
        Outline.from(0.8 * radius, 0)
            .to(0.8 * radius, thick)
            .to(0.55 * radius, thick)
            .to(0.55 * radius, 0)
            .spun(teeth + 2);
    Shape spoke = box(1.2 * radius, 0.2, 0.16 * radius).at(0, 0.15, 0);
    return around(tooth, teeth)
        .plus(rim)
        .plus(spoke.plus(spoke.turnedY(90)))
        .plus(disc(0.24 * radius, 0.5, 7));
  }

  /** A clockwork toy's key, 3 long, with its two wings toward -Z. */
  static Shape key() {
    Shape wing =
        Outline.from(0.82, 0)
            .to(0.82, 0.26)
            .to(0.26, 0.26)
            .to(0.26, 0)
            .spun(12)
            .at(0.76, 0.12, -0.8);
    return wing.pairedX()
        .plus(box(0.8, 0.24, 0.9).at(0, 0.24, -0.7))
        .plus(cylinder(0.26, 1.8, 6).turnedX(90).at(0, 0.25, 0.2))
        .plus(cylinder(0.38, 0.6, 6).turnedX(90).at(0, 0.25, 1));
  }

  /** A coil about the Y axis. */
  static Shape spring(double radius, double length, int turns, double wire) {
    int knots = 4 * turns;
    Tube coil = Tube.from(radius, 0, 0, wire);
    for (int knot = 1; knot <= knots; knot++) {
      double angle = knot * Math.PI / 2;
      double x = radius * StrictMath.cos(angle);
      coil = coil.to(x, length * knot / knots, radius * StrictMath.sin(angle), wire);
    }
    return coil.shape(4, 2);
  }

  /** A flower of radius 1 on a darker plate. */
  static void rosette(Spot spot, int jewel) {
    spot.add(Paint.OLD_BRASS, disc(0.78, 0.08, 8))
        .add(Paint.BRASS, around(dome(1, 0.22, 6).scaled(0.38, 1, 0.24).at(0.66, 0.04, 0), 8))
        .add(Paint.BRASS, disc(0.36, 0.24, 8))
        .add(jewel, dome(0.23, 0.18, 8).at(0, 0.24, 0));
  }
}
