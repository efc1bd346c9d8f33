package toybench.games.oddarms.view.looks;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;

/** A parcel with a face, which fills a slot whose file will not load. */
final class StandIn {
  private static final int PAPER = 0xE3B778;
  private static final int RIBBON = 0xF0654F;
  private static final int INK = 0x1C2541;

  private StandIn() {}

  static Model model() {
    return new ModelBuilder()
        .gloss(0.4)
        .add(PAPER, Shapes.roundedBox(1, 1, 0.9, 0.14, 2))
        .add(PAPER, Shapes.ellipsoid(0.17, 0.1, 0.24, 8).at(0.26, -0.54, 0.1).pairedX())
        .add(RIBBON, Shapes.roundedBox(1.04, 1.04, 0.22, 0.1, 1))
        .add(RIBBON, Shapes.torus(0.14, 0.06, 8, 5).turnedX(70).at(0.17, 0.64, 0).pairedX())
        .add(INK, Shapes.ellipsoid(0.07, 0.1, 0.04, 8).at(0.2, 0.12, 0.45).pairedX())
        .add(INK, Shapes.ellipsoid(0.12, 0.05, 0.03, 8).at(0, -0.14, 0.45))
        .build();
  }
}
