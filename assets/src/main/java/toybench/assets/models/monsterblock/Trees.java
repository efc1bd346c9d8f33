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
        .add(LEAF, ellipsoid(0.58, 0.54, 0.58, 12).at(0, 1.06, 0))
        .add(PALE_LEAF, sphere(0.3, 8).at(0.3, 0.84, 0.26))
        .add(PALE_LEAF, sphere(0.27, 8).at(-0.33, 1.22, -0.2))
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
        .add(PALE_LEAF, grounded(ellipsoid(0.48, 0.58, 0.48, 12).at(0, 0.44, 0)))
        .add(LEAF, grounded(sphere(0.33, 9).at(0.33, 0.24, 0.2)))
        .add(DEEP_LEAF, grounded(sphere(0.29, 8).at(-0.36, 0.2, -0.1)))
        .build();
  }

  private static Shape trunk(double height) {
    return Outline.from(0.15, 0).to(0.1, 0.18).to(0.09, height).spun(6);
  }
}
