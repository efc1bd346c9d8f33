package toybench.assets.models.monsterblock;

import static toybench.assets.models.Features.grounded;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.sphere;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Round toy trees. Some sixty show at once, so each stays under 250 triangles. */
public final class Trees {
  /** Greyer than Munch, so that he stands out among them. */
  private static final int LEAF = 0x6FA85C;

  private static final int PALE_LEAF = 0x95BF66;
  private static final int DEEP_LEAF = 0x4A8C62;

  private Trees() {}

  public static Model round() {
    return new ModelBuilder()
        .add(Paint.WOOD, trunk(0.7))
        .add(LEAF, ellipsoid(0.6, 0.56, 0.6, 14).at(0, 1.08, 0))
        .add(
            Paint.ORANGE,
            fruit(10, 25).plus(fruit(-60, 50)).plus(fruit(-110, 10)).plus(fruit(140, 35)))
        .build();
  }

  public static Model tall() {
    Shape tier =
        Outline.from(0, 0)
            .to(0.36, 0.05)
            .to(0.48, 0.2)
            .to(0.46, 0.42)
            .to(0.32, 0.74)
            .to(0.15, 0.94)
            .to(0, 1)
            .spun(10);
    return new ModelBuilder()
        .add(Paint.WOOD, trunk(0.5))
        .add(DEEP_LEAF, tier.scaled(1, 1.1, 1).at(0, 0.38, 0))
        .add(LEAF, tier.scaled(0.76, 0.9, 0.76).at(0, 1.1, 0))
        .build();
  }

  public static Model bush() {
    return new ModelBuilder()
        .add(PALE_LEAF, grounded(ellipsoid(0.54, 0.56, 0.54, 12).at(0, 0.46, 0)))
        .add(LEAF, grounded(sphere(0.33, 9).at(0.38, 0.24, -0.16)))
        .add(DEEP_LEAF, grounded(sphere(0.29, 8).at(-0.36, 0.2, 0.2)))
        .build();
  }

  /** A six-sided button on the round tree's crown. */
  private static Shape fruit(double around, double up) {
    return Outline.from(0.085, 0.55)
        .to(0, 0.63)
        .spun(6)
        .turnedZ(up - 90)
        .turnedY(around)
        .at(0, 1.08, 0);
  }

  private static Shape trunk(double height) {
    return Outline.from(0.15, 0).to(0.1, 0.18).to(0.09, height).spun(7);
  }
}
