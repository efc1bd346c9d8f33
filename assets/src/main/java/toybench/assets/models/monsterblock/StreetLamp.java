package toybench.assets.models.monsterblock;

import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.sphere;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;

/** A globe lamp, 3 high, that looks the same from every side. */
public final class StreetLamp {
  private static final int GLOW = 0xFFF2AE;
  private static final int IRON = 0x2F5A4E;

  private StreetLamp() {}

  public static Model model() {
    Outline post =
        Outline.from(0.24, 0)
            .to(0.24, 0.12)
            .to(0.14, 0.2)
            .to(0.12, 0.6)
            .to(0.065, 0.7)
            .to(0.055, 2.1)
            .to(0.19, 2.26);
    Outline cap = Outline.from(0, 2.7).to(0.24, 2.7).to(0.15, 2.81).to(0.04, 2.88).to(0, 3);
    return new ModelBuilder()
        .add(IRON, post.spun(8))
        .add(Paint.YELLOW, cylinder(0.1, 0.07, 8).at(0, 1.9, 0))
        .add(GLOW, sphere(0.32, 12).at(0, 2.47, 0))
        .add(IRON, cap.spun(10))
        .build();
  }
}
