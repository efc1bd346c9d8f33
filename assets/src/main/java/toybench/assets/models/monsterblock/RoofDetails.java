package toybench.assets.models.monsterblock;

import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** The clutter on a flat roof, each piece under 1.3 wide. */
public final class RoofDetails {
  private static final int TIMBER = 0xC99663;
  private static final int TERRACOTTA = 0xC9674A;

  private RoofDetails() {}

  public static Model tank() {
    Shape hoop = Outline.from(0.445, -0.025).to(0.445, 0.025).spun(12);
    return new ModelBuilder()
        .add(Paint.SLATE, box(0.08, 0.4, 0.08).at(0.26, 0.2, 0.26).pairedX().pairedZ())
        .add(TIMBER, cylinder(0.43, 0.65, 12).at(0, 0.7, 0))
        .add(Paint.SLATE, hoop.at(0, 0.52, 0).plus(hoop.at(0, 0.82, 0)))
        .add(TERRACOTTA, cone(0.51, 0.32, 12).at(0, 1.18, 0))
        .add(Paint.CREAM, sphere(0.07, 6).at(0, 1.35, 0))
        .build();
  }

  public static Model vent() {
    Shape blades = box(0.38, 0.03, 0.08).plus(box(0.08, 0.03, 0.38)).turnedY(30);
    ModelBuilder vent =
        new ModelBuilder()
            .add(Paint.STONE, roundedBox(1.1, 0.46, 0.72, 0.06, 1).at(0, 0.23, 0))
            .add(Paint.SLATE, cylinder(0.25, 0.06, 12).at(-0.2, 0.47, 0))
            .add(Paint.CREAM, blades.at(-0.2, 0.51, 0))
            .add(Paint.SLATE, cylinder(0.08, 0.24, 8).at(0.32, 0.56, 0))
            .add(TERRACOTTA, cone(0.16, 0.12, 8).at(0.32, 0.73, 0));
    for (int slat = 0; slat < 3; slat++) {
      vent.add(Paint.SLATE, box(0.8, 0.04, 0.74).at(0, 0.13 + 0.1 * slat, 0));
    }
    return vent.build();
  }

  public static Model antenna() {
    Shape dish =
        Outline.from(0, -0.1).to(0.18, -0.06).to(0.3, 0.05).to(0.16, -0.02).to(0, -0.05).spun(10);
    return new ModelBuilder()
        .add(Paint.STONE, box(0.42, 0.14, 0.42).at(0, 0.07, 0))
        .add(Paint.SLATE, cylinder(0.04, 1.4, 6).at(0, 0.8, 0))
        .add(Paint.SLATE, box(0.8, 0.05, 0.05).at(0, 1.08, 0))
        .add(Paint.SLATE, box(0.52, 0.05, 0.05).at(0, 1.3, 0))
        .add(Paint.RED, sphere(0.09, 8).at(0, 1.55, 0))
        .add(Paint.CREAM, dish.pointing(0.3, 0.6, 1).at(0.03, 0.62, 0.12))
        .add(Paint.RED, cone(0.04, 0.26, 5).pointing(0.3, 0.6, 1).at(0.05, 0.66, 0.19))
        .build();
  }

  public static Model hut() {
    Shape walls =
        Outline.from(-0.5, 0).to(0.5, 0).to(0.5, 0.66).to(0, 0.9).to(-0.5, 0.66).extruded(0.9);
    Shape roof = Outline.from(0, 0.88).to(0.6, 0.59).to(0.6, 0.69).to(0, 0.98).extruded(1.06);
    return new ModelBuilder()
        .add(Paint.CREAM, walls)
        .add(TERRACOTTA, roof.pairedX())
        .add(Paint.TEAL, box(0.34, 0.56, 0.04).at(0, 0.28, 0.45))
        .add(Paint.YELLOW, box(0.05, 0.05, 0.04).at(0.1, 0.28, 0.48))
        .add(Paint.GLASS, box(1.03, 0.22, 0.36).at(0, 0.38, 0))
        .build();
  }
}
