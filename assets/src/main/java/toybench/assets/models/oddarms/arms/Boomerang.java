package toybench.assets.models.oddarms.arms;

import org.joml.Vector3d;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** Boomerang: a striped beach boomerang with a glare at its elbow. */
final class Boomerang {
  private Boomerang() {}

  static Model detailed() {
    Assembly wing =
        new Assembly()
            .add(Paint.WHITE, stripe(0.42, 0.5))
            .add(Paint.YELLOW, stripe(0.5, 0.62))
            .add(Paint.WHITE, stripe(0.62, 0.7));
    Shape tip = Forms.hemisphere(16, 5).scaled(0.2, 0.2, 0.2).at(0, 0.9, 0);
    Outline elbow = Outline.from(width(-0.42), -0.42);
    for (int step = -5; step <= 6; step++) {
      elbow = elbow.to(width(0.07 * step), 0.07 * step);
    }
    Assembly eye = Eye.angry(14).placed(shape -> shape.scaled(0.12).turnedX(-78));
    Shape grin =
        Forms.mound(0.13, 0.04, 0.04, 12).warped(point -> point.z -= 4 * point.x * point.x);
    return wing.add(Paint.ORANGE, stripe(0.7, 0.9).plus(tip))
        .placed(shape -> bent(shape).pairedX())
        .add(Paint.BLUE, bent(elbow.spun(16)))
        .add(eye.placed(shape -> shape.at(0.165, 0.135, -0.03).pairedX()))
        .add(Paint.MOUTH, grin.turnedX(25).at(0, 0.11, 0.18))
        .build();
  }

  static Model simple() {
    Shape wing = Shapes.capsule(0.22, 1.6, 8).at(0, 0.58, 0);
    Shape stripe = Shapes.cylinder(0.24, 0.45, 8).at(0, 0.88, 0);
    return new Assembly()
        .add(Paint.BLUE, wing)
        .add(Paint.ORANGE, stripe)
        .placed(shape -> shape.turnedZ(-90).scaled(1, 0.55, 1).turnedY(42).pairedX())
        .build();
  }

  private static double width(double along) {
    return 0.2 + 0.09 * (1 - along * along / 0.81);
  }

  private static Shape stripe(double from, double to) {
    return Outline.from(width(from), from).to(width(to), to).spun(16);
  }

  /** Lays a rod that runs along Y flat, and folds it at the origin with a round elbow. */
  private static Shape bent(Shape rod) {
    return rod.turnedZ(-90)
        .warped(point -> {
          double rounded = StrictMath.hypot(point.x, 0.3);
          Vector3d across = new Vector3d(point.x / rounded, 0, 1).normalize(point.z);
          point.set(point.x, 0.5 * point.y, 0.3 - rounded).add(across);
        });
  }
}
