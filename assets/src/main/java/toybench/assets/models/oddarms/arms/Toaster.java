package toybench.assets.models.oddarms.arms;

import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Angry Toaster: it grinds its teeth, and two slices are on their way out. */
final class Toaster {
  private static final int CRUST = 0xC9772B;
  private static final int CRUMB = 0xFFDD94;

  private Toaster() {}

  static Model detailed() {
    Shape slot = Shapes.box(1.05, 0.04, 0.2).at(0, 1.23, 0.19).pairedZ();
    Shape cord =
        Tube.from(0, 0.3, -0.5, 0.04)
            .to(0.1, 0.2, -0.75, 0.04)
            .to(0.38, 0.35, -0.78, 0.04)
            .to(0.45, 0.6, -0.72, 0.04)
            .shape(5, 3);
    Shape prongs = Shapes.box(0.035, 0.14, 0.05).at(0.05, 0.14, 0).pairedX();
    Assembly upright =
        new Assembly()
            .add(Paint.TEAL, Shapes.roundedBox(1.7, 1.1, 1.15, 0.24, 3).at(0, 0.66, 0))
            .add(Paint.STEEL, Shapes.roundedBox(1.72, 0.2, 1.17, 0.09, 2).at(0, 0.19, 0))
            .add(Paint.STEEL, Shapes.roundedBox(1.3, 0.12, 0.78, 0.05, 1).at(0, 1.18, 0))
            .add(Paint.INK, slot)
            .add(Paint.RED, Shapes.cylinder(0.12, 0.12, 8).at(0.62, 0.06, 0.38).pairedX().pairedZ())
            .add(Paint.INK, Shapes.box(1.72, 0.5, 0.07).at(0, 0.68, 0))
            .add(Paint.RED, Shapes.pebble(0.17, 0.08, 0.2, 10).at(0.97, 0.8, 0).pairedX())
            .add(Paint.CREAM, cord.plus(Shapes.box(0.2, 0.18, 0.13).at(0.45, 0.66, -0.72)))
            .add(Paint.BRASS, prongs.at(0.45, 0.66, -0.72))
            .add(face().placed(shape -> shape.at(0, 0, 0.57)));
    // The sides lean in, which turns the face up toward the camera.
    return upright
        .placed(shape -> shape.warped(point -> point.z *= 1.2 - 0.25 * point.y))
        .add(toast().placed(shape -> shape.turnedZ(7).at(-0.04, 1.32, 0.17)))
        .add(toast().placed(shape -> shape.turnedZ(-9).at(0.06, 1.55, -0.17)))
        .build();
  }

  static Model simple() {
    Shape slice = Shapes.box(0.9, 0.7, 0.14);
    return new Assembly()
        .add(Paint.TEAL, Shapes.roundedBox(1.7, 1.2, 1.15, 0.2, 2).at(0, 0.6, 0))
        .add(CRUMB, slice.at(0, 1.35, 0.2).plus(slice.at(0, 1.5, -0.2)))
        .add(Paint.INK, Shapes.box(0.42, 0.16, 0.06).turnedZ(22).at(0.33, 0.82, 0.58).pairedX())
        .add(Paint.WHITE, Shapes.box(0.7, 0.18, 0.06).at(0, 0.42, 0.58))
        .add(Paint.RED, Shapes.box(2.1, 0.14, 0.3).at(0, 0.78, 0))
        .build();
  }

  private static Assembly face() {
    Assembly mouth =
        new Assembly().add(Paint.MOUTH, Shapes.pebble(0.48, 0.04, 0.18, 20).turnedX(90));
    Shape tooth = Shapes.box(0.13, 0.095, 0.05);
    for (int column = -2; column <= 2; column++) {
      mouth.add(Paint.WHITE, tooth.at(0.148 * column, 0.056, 0.03));
      mouth.add(Paint.WHITE, tooth.at(0.148 * column, -0.056, 0.03));
    }
    return mouth
        .placed(shape -> shape.warped(point -> point.y += 0.5 - 0.4 * point.x * point.x))
        .add(Eye.angry(16).placed(shape -> shape.scaled(0.22).at(0.33, 0.86, 0).pairedX()));
  }

  private static Assembly toast() {
    Shape slice =
        Outline.from(-0.38, -0.38)
            .to(0.38, -0.38)
            .to(0.38, 0.12)
            .to(0.46, 0.2)
            .to(0.46, 0.31)
            .to(0.36, 0.41)
            .to(0.18, 0.45)
            .to(0, 0.43)
            .to(-0.18, 0.45)
            .to(-0.36, 0.41)
            .to(-0.46, 0.31)
            .to(-0.46, 0.2)
            .to(-0.38, 0.12)
            .extruded(0.14);
    return new Assembly()
        .add(CRUST, slice)
        .add(CRUMB, slice.scaled(0.84, 0.84, 1.15))
        .add(0xF5B655, slice.scaled(0.58, 0.58, 1.22).at(0, 0.03, 0));
  }
}
