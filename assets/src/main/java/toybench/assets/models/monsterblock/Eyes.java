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
    Shape ball = Shapes.sphere(1, 18).turnedZ(90);
    for (Side side : rig.sides()) {
      // The pupils turn a little toward the nose, but both glints catch the same light.
      double glintZ = -0.06 + 0.24 * side.sign();
      UnaryOperator<Shape> painted = mark -> side.place(placing.apply(mark.laidOn(ball, 1, 0, 0)));
      toy.add(rig.eyes, Paint.WHITE, side.place(placing.apply(ball)));
      toy.add(rig.eyes, iris, painted.apply(patch(0.66, 0.7, 0.06, 20).at(0.025, 0.02, -0.06)));
      toy.add(rig.eyes, Paint.INK, painted.apply(patch(0.5, 0.53, 0.06, 18).at(0.09, 0.02, -0.06)));
      toy.add(
          rig.eyes, Paint.WHITE, painted.apply(patch(0.18, 0.2, 0.06, 10).at(0.16, 0.28, glintZ)));
    }
  }
}
