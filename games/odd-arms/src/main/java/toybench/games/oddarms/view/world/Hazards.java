package toybench.games.oddarms.view.world;

import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Warning;
import toybench.ui.three.Easing;
import toybench.ui.three.Wash;

/** The warning circles: a striped rim, a disc that fills, and a fuse that burns round them. */
final class Hazards {
  private static final int STRIPES = 14;
  private static final double RIM = 0.42;

  private Hazards() {}

  static void draw(Fight fight, Brushes brushes) {
    for (int i = 0; i < fight.warnings().size(); i++) {
      draw(fight.warnings().get(i), brushes);
    }
  }

  private static void draw(Warning warning, Brushes brushes) {
    double burnt = warning.burnt();
    double radius = warning.radius() * (0.6 + 0.4 * Easing.out(burnt / 0.08));
    Wash ground = brushes.ground().at(warning.x(), 0, warning.z());
    ground.paint(Paint.DARK_DANGER).ring(burnt * radius, 0.55, radius, 0.7);
    ground.paint(Paint.DANGER).ring(0, 0.55, burnt * radius, 0.95);
    ground.light(Paint.DANGER).ring(radius, 0.5, radius + 0.9, 0);

    // The rim lies over the enemies, so that a crowd cannot hide it.
    Wash vital = brushes.vital().at(warning.x(), 0, warning.z());
    vital.paint(Paint.DANGER).ring(radius - RIM, 1, radius, 1);
    vital.paint(Paint.INK);
    for (int stripe = 0; stripe < STRIPES; stripe++) {
      double from = 2 * Math.PI * stripe / STRIPES + burnt * burnt;
      vital.arc(
          radius - RIM + 0.07, 0.85, radius - 0.07, 0.85, from, from + 0.8 * Math.PI / STRIPES);
    }
    double tip = Math.PI - 2 * Math.PI * burnt;
    double fuse = radius + 0.12;
    vital.paint(Paint.CREAM).arc(radius, 1, radius + 0.22, 1, Math.PI, tip);
    double x = warning.x() + fuse * Math.sin(tip);
    double z = warning.z() + fuse * Math.cos(tip);
    brushes.air().upright(Stamp.FIRE_GLOW.cell(), x, 0, z, 1.4, 0);
    brushes.air().upright(Stamp.WHITE_SPARK.cell(), x, 0, z, 0.75, 30 * burnt);
  }
}
