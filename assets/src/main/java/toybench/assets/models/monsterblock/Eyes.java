package toybench.assets.models.monsterblock;

import static toybench.assets.models.Features.patch;

import java.util.function.UnaryOperator;
import toybench.assets.models.monsterblock.MonsterRig.Side;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;

/** A pair of big painted eyes: white, iris, pupil and a glint. */
final class Eyes {
  private Eyes() {}

  /** {@code placing} takes an eye of radius 1 that faces +X to where the right eye goes. */
  static void add(ModelBuilder toy, MonsterRig rig, int iris, UnaryOperator<Shape> placing) {
    Shape ball = Shapes.sphere(1, 14).turnedZ(90);
    for (Side side : rig.sides()) {
      // The pupils turn a little toward the nose, but both glints catch the same light.
      double glintZ = -0.12 + 0.22 * side.sign();
      UnaryOperator<Shape> painted = mark -> side.place(placing.apply(mark.laidOn(ball, 1, 0, 0)));
      toy.add(rig.eyes, Paint.WHITE, side.place(placing.apply(ball)));
      toy.add(rig.eyes, iris, painted.apply(patch(0.62, 0.64, 0.06, 14).at(0.02, 0.04, -0.12)));
      toy.add(
          rig.eyes, Paint.INK, painted.apply(patch(0.45, 0.46, 0.06, 12).at(0.08, 0.04, -0.12)));
      toy.add(
          rig.eyes, Paint.WHITE, painted.apply(patch(0.17, 0.19, 0.06, 7).at(0.15, 0.28, glintZ)));
    }
  }
}
