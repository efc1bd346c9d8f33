package toybench.assets.models.oddarms.arms;

import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Eyes of radius 1 that face +Z. Each is the one on the +X side: mirror it for the other. */
final class Eye {
  private Eye() {}

  static Assembly staring(int sides) {
    Shape white = Forms.dome(1, 1.1, 0.5, sides);
    Shape pupil =
        Forms.dome(0.56, 0.62, 0.2, sides - 2).at(-0.12, -0.06, 0.02).laidOn(white, 0, 0, 1);
    Shape glint = Forms.spike(0.19, 0.06, sides / 2 + 1).turnedX(90).at(0.04, 0.1, 0.04);
    return new Assembly()
        .add(Paint.WHITE, white)
        .add(Paint.INK, pupil)
        .add(Paint.WHITE, glint.laidOn(pupil, 0, 0, 1));
  }

  /** An eye cut off by a brow that dips toward the nose. */
  static Assembly angry(int sides) {
    Shape brow = Tube.from(-0.95, 0.36, 0.36, 0.27).to(0.95, 1.08, 0.24, 0.2).shape(sides / 2, 1);
    return staring(sides)
        .placed(shape -> shape.warped(point -> point.y = Math.min(point.y, 0.78 + 0.36 * point.x)))
        .add(Paint.INK, brow);
  }
}
