package toybench.games.ragdollvolleyball.view.world;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** The solid things on a bay of the wall, which is centred on x = 0 at z = 0. */
final class Fittings {
  /** The height of the gallery's floor. */
  static final double GALLERY = 3.3;

  private static final int PIPE = 0x7FD0E4;
  private static final int PALE = 0xD2F2EE;
  private static final int[] PENNANTS = {0xFF7A70, 0xFFE070, 0xFFFFFF, 0x9E7BFA};

  private Fittings() {}

  /** What every bay has: pipes and pennants. */
  static Model common(double width) {
    ModelBuilder bay = new ModelBuilder();
    double half = width / 2;
    bay.add(PIPE, Shapes.cylinder(0.07, width, 8).turnedZ(90).at(0, 2.78, 0.15));
    bay.add(PALE, Shapes.cylinder(0.3, width, 10).turnedZ(90).at(0, 8.55, 0.35));
    for (int collar = 0; collar < 3; collar++) {
      double x = width * (collar - 1) / 3;
      bay.add(0x58B2D0, Shapes.cylinder(0.095, 0.09, 8).turnedZ(90).at(x, 2.78, 0.15));
      bay.add(Paint.WALL, Shapes.cylinder(0.33, 0.1, 10).turnedZ(90).at(x, 8.55, 0.35));
    }
    pennants(bay, half);
    return bay.build();
  }

  /** It hangs in front of a girder at x = 0. */
  static Model lamp() {
    Shape shade =
        Outline.from(0.34, 0).to(0.27, 0.16).to(0.09, 0.27).to(0.07, 0.38).to(0, 0.38).spun(12);
    return new ModelBuilder()
        .add(0xFFD772, shade.at(0, 5.85, 0.6))
        .add(0xFFFDE6, Shapes.sphere(0.15, 8).at(0, 5.79, 0.6))
        .add(Paint.SHADE, Shapes.box(0.025, 1, 0.025).at(0, 6.7, 0.6))
        .build();
  }

  private static void pennants(ModelBuilder bay, double half) {
    Tube string = Tube.from(-half, sag(-1), 0.2, 0.01);
    for (int knot = -1; knot <= 2; knot++) {
      string = string.to(half * knot / 2, sag(knot / 2.0), 0.2, 0.01);
    }
    bay.add(Paint.SHADE, string.shape(4, 2));
    Shape flag = Outline.from(-0.11, 0).to(0.11, 0).to(0, -0.27).extruded(0.005);
    for (int i = 0; i < 12; i++) {
      double out = (i - 5.5) / 6.3;
      bay.add(
          Paint.distant(PENNANTS[i % PENNANTS.length]),
          flag.turnedZ(16 * out).at(half * out, sag(out), 0.2));
    }
  }

  private static double sag(double out) {
    return 4.92 + 0.28 * out * out;
  }

  /**
   * A side bay's gallery, and under it two vents and a valve. Nothing here may pass for the ball.
   */
  static Model gallery(double width) {
    ModelBuilder bay = new ModelBuilder();
    bay.add(Paint.STEEL, Shapes.box(width, 0.16, 0.8).at(0, GALLERY - 0.08, 0.4));
    bay.add(0x6FCBD6, Shapes.box(width, 0.36, 0.03).at(0, GALLERY + 0.18, 0.78));
    bay.add(0xFFE08A, Shapes.cylinder(0.035, width, 6).turnedZ(90).at(0, GALLERY + 0.52, 0.8));
    for (int post = 0; post <= 6; post++) {
      double x = width * (post / 6.0 - 0.5);
      bay.add(0xFFE08A, Shapes.box(0.045, 0.52, 0.04).at(x, GALLERY + 0.26, 0.8));
    }
    for (double x : new double[] {-0.24 * width, 0.08 * width}) {
      bay.add(0xB4EEE8, Shapes.box(0.9, 0.5, 0.06).at(x, 1.95, 0.03));
      for (int slat = 0; slat < 4; slat++) {
        bay.add(0x6CC2CE, Shapes.box(0.78, 0.05, 0.02).at(x, 1.8 + 0.105 * slat, 0.07));
      }
    }
    double drop = width / 3;
    bay.add(PIPE, Shapes.cylinder(0.06, 2.78, 8).at(drop, 1.39, 0.15));
    Shape wheel =
        Shapes.torus(0.14, 0.025, 12, 4).plus(Shapes.box(0.28, 0.03, 0.03).turnedY(45).pairedX());
    bay.add(Paint.distant(0xFF6A5E), wheel.turnedX(90).turnedZ(30).at(drop, 1.8, 0.26));
    return bay.build();
  }
}
