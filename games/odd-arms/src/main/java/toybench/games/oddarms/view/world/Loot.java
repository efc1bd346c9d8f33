package toybench.games.oddarms.view.world;

import toybench.engine.model.kit.Timing;
import toybench.games.oddarms.rules.Crystal;
import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Fight;
import toybench.ui.three.Easing;

/** The crystals, which hop out of what dropped them and then turn and bob where they lie. */
final class Loot {
  private static final double HOP_SECONDS = 0.4;

  /** When each was dropped, by its serial's remainder. A clash only makes an old one hop again. */
  private final double[] dropped = new double[4096];

  private double time = HOP_SECONDS;

  void drop(Enemy from) {
    dropped[from.serial() % dropped.length] = time;
  }

  void clear() {
    time += HOP_SECONDS;
  }

  void draw(Fight fight, Sight sight, Brushes brushes, double betweenTicks, double seconds) {
    time += seconds;
    // The newest come first, as they are the ones to keep if the mesh is full.
    for (int i = fight.crystals().size() - 1; i >= 0; i--) {
      Crystal crystal = fight.crystals().get(i);
      double x = crystal.x(betweenTicks);
      double z = crystal.z(betweenTicks);
      if (sight.sees(x, 0.5, z, 1.5)) {
        draw(crystal, x, z, brushes);
      }
    }
  }

  private void draw(Crystal crystal, double x, double z, Brushes brushes) {
    double hop = Math.min(1, (time - dropped[crystal.serial() % dropped.length]) / HOP_SECONDS);
    double size =
        Math.min(1.1, 0.46 * Math.pow(Math.max(1, crystal.xp()), 0.36)) * Easing.out(2 * hop);
    double phase = time + 0.37 * crystal.serial();
    double y =
        size
            + 0.1
            + 0.08 * Timing.wave(phase, 1.6)
            + 5 * hop * (1 - hop)
            + (crystal.pulled() ? 0.4 : 0);
    boolean rich = crystal.xp() > 1;
    int turn = (int) (12 * phase) % Stamp.GEM_TURNS;
    brushes
        .gems()
        .upright((rich ? Stamp.VIOLET_GEM : Stamp.MINT_GEM).cell() + turn, x, y, z, size, 0);
    brushes
        .shadows()
        .flat((rich ? Stamp.VIOLET_GLOW : Stamp.MINT_GLOW).cell(), x, 0, z, 2.2 * size, 2.2 * size);
  }
}
