package toybench.games.oddarms.view.world;

import javafx.scene.image.Image;
import toybench.ui.three.Lens;
import toybench.ui.three.Stamps;
import toybench.ui.three.Wash;

/**
 * What every part of the world draws its flat marks with, a mesh to each.
 *
 * @param shadows on the ground, under everything
 * @param ground on the ground, over the shadows
 * @param gems among the toys
 * @param over in front of the enemies, but behind the hero
 * @param air in front of those marks, and still behind the hero
 * @param vital what the player must always see, in front of all but the hero
 */
record Brushes(Stamps shadows, Wash ground, Stamps gems, Wash over, Stamps air, Wash vital) {
  static Brushes of(Lens lens) {
    Image sheet = StampSheet.image();
    return new Brushes(
        new Stamps(3000, sheet, Stamp.COLUMNS, lens),
        new Wash(1500, lens),
        new Stamps(1000, sheet, Stamp.COLUMNS, lens),
        new Wash(1500, lens),
        new Stamps(600, sheet, Stamp.COLUMNS, lens),
        new Wash(1000, lens));
  }

  /** The contact shadow of something round, which slips away from the lamp as it rises. */
  void shadow(double x, double z, double radius, double height) {
    double size = 1.45 * radius / (1 + 0.12 * height);
    double lean = 0.45 * (radius + height);
    shadows.flat(
        Stamp.SHADOW.cell(),
        x + lean * Lamplight.FALL.getX(),
        0,
        z + lean * Lamplight.FALL.getZ(),
        1.12 * size,
        size);
  }

  void finish() {
    shadows.finish();
    ground.finish();
    gems.finish();
    over.finish();
    air.finish();
    vital.finish();
  }
}
