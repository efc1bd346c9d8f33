package toybench.assets.models.bisonlaunch;

import static toybench.assets.models.Features.point;
import static toybench.assets.models.Features.star;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** What the bison wears. The origin is his {@code back} joint, and the axes are that joint's. */
final class Gear {
  private static final int PANELS = 7;
  private static final double PANEL_DEGREES = 23;

  private Gear() {}

  /** A cape that fans out from his shoulders, stiff as a kite. */
  static Model glider() {
    ModelBuilder toy = new ModelBuilder().gloss(0.4);
    Shape panel = Outline.from(0, 0).to(-0.407, -2).to(0, -1.84).to(0.407, -2).extruded(0.04);
    Shape hem =
        Outline.from(-0.407, -2)
            .to(-0.44, -2.17)
            .to(0, -2)
            .to(0.44, -2.17)
            .to(0.407, -2)
            .to(0, -1.84)
            .extruded(0.06);
    for (int i = 0; i < PANELS; i++) {
      double turn = PANEL_DEGREES * (i - (PANELS - 1) / 2.0);
      toy.add(i % 2 == 0 ? 0xFF2A3C : 0xFF6A55, draped(panel.turnedZ(turn)));
      toy.add(Paint.GOLD, draped(hem.turnedZ(turn)));
      if (i % 2 == 0) {
        toy.add(Paint.WHITE, draped(star(0.18, 0.1).at(0, -1.5, 0).turnedZ(turn)));
      }
    }
    return toy.build();
  }

  /** Two rockets side by side. They drive him head first. */
  static Model rocket() {
    Shape hull =
        Outline.from(0, -0.5).to(0.2, -0.5).to(0.27, -0.2).to(0.27, 0.1).to(0.23, 0.3).spun(10);
    Shape nose = Outline.from(0.23, 0.3).to(0.14, 0.52).to(0, 0.68).spun(10);
    Shape nozzle = Outline.from(0, -0.66).to(0.22, -0.72).to(0.13, -0.5).spun(10);
    Shape fin =
        Outline.from(-0.22, -0.05).to(-0.5, -0.4).to(-0.5, -0.68).to(-0.18, -0.45).extruded(0.06);
    return new ModelBuilder()
        .gloss(0.8)
        .add(Paint.NAVY, box(0.3, 0.5, 0.7).at(0, -0.15, 0))
        .add(Paint.WHITE, twinned(hull))
        .add(Paint.RED, twinned(nose.plus(fin).plus(fin.turnedY(90))))
        .add(Paint.GOLD, twinned(cylinder(0.285, 0.12, 10).at(0, -0.05, 0)))
        .add(Paint.INK, twinned(nozzle))
        .build();
  }

  private static Shape twinned(Shape shape) {
    return shape.at(-0.18, -0.36, 0.34).pairedZ();
  }

  /** Hangs cloth that was drawn facing +Z from his neck, billowing out behind him. */
  private static Shape draped(Shape cloth) {
    return cloth
        .scaled(0.88, 1, 1)
        .warped(point -> point.z += 0.5 * point.y)
        .turnedY(90)
        .at(0, 0.55, 0);
  }
}
