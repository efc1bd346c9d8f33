package toybench.games.oddarms.view.showroom;

import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shapes;

/** The range's target: a stuffed ball with a bull's-eye, on a wooden foot. It faces +Z. */
final class Dummy {
  private static final int WOOD = 0xB9783F;
  private static final int SACK = 0xF0D9A4;
  private static final int RING = 0x1FB5AD;
  private static final int CREAM = 0xFFFAF0;
  private static final int INK = 0x1C2541;

  private Dummy() {}

  static Model model() {
    ModelBuilder dummy =
        new ModelBuilder()
            .gloss(0.4)
            .add(WOOD, Shapes.cylinder(0.55, 0.16, 14).at(0, 0.08, 0))
            .add(WOOD, Shapes.cylinder(0.11, 0.6, 8).at(0, 0.4, 0))
            .add(WOOD, Shapes.capsule(0.09, 1.7, 8).turnedZ(90).at(0, 1.42, 0))
            .add(SACK, Shapes.sphere(0.64, 14).at(0, 1.12, 0))
            .add(SACK, Shapes.sphere(0.38, 12).at(0, 2.02, 0))
            .add(RING, Shapes.torus(0.27, 0.08, 12, 6).at(0, 1.72, 0))
            .add(INK, Shapes.sphere(0.065, 6).at(0.15, 2.08, 0.33).pairedX());
    // Ever smaller and further out, the rings bulge with the ball and so show from its side too.
    int[] colours = {RING, CREAM, RING, CREAM};
    for (int ring = 0; ring < colours.length; ring++) {
      double radius = 0.58 - 0.14 * ring;
      double out = Math.sqrt(0.64 * 0.64 - radius * radius);
      dummy.add(colours[ring], Shapes.torus(radius, 0.085, 16, 6).turnedX(90).at(0, 1.12, out));
    }
    return dummy.add(INK, Shapes.sphere(0.1, 8).at(0, 1.12, 0.64)).build();
  }
}
