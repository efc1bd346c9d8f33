package toybench.games.oddarms.rules;

import toybench.engine.sim.Ticks;

/** Damage a second, over the last two. It is only reported, and affects nothing. */
final class DamageRate {
  private static final int SECONDS = 2;

  private final double[] totals = new double[SECONDS * Ticks.PER_SECOND];
  private int oldest;
  private double recent;

  /** Takes the running total, once a tick. */
  void note(double total) {
    recent = total - totals[oldest];
    totals[oldest] = total;
    oldest = (oldest + 1) % totals.length;
  }

  double perSecond() {
    return recent / SECONDS;
  }
}
