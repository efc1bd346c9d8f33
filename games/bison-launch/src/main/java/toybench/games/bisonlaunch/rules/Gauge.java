package toybench.games.bisonlaunch.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.rules.spec.Tuning;

/** The needle. It starts at the far left. */
public final class Gauge {
  public static final double FAR_END = 90;

  /** In sweeps: from 0 to 1 it goes right, and from 1 to 2 back. */
  private double swept;

  Gauge() {}

  Gauge(Gauge other) {
    swept = other.swept;
  }

  /** In degrees from straight up, to the right. */
  public double angle() {
    return FAR_END * (1 - 2 * Math.abs(1 - swept));
  }

  public boolean inGreen(Tuning.GaugeRules rules) {
    return Math.abs(angle()) <= rules.green();
  }

  /** The share of full power that a launch would now have. */
  public double power(Tuning.GaugeRules rules) {
    if (inGreen(rules)) {
      return 1;
    }
    double miss = (Math.abs(angle()) - rules.green()) / (FAR_END - rules.green());
    return rules.nearMiss() * (1 - miss * (1 - rules.farMiss()));
  }

  void sweep(Tuning.GaugeRules rules) {
    swept = (swept + Ticks.SECONDS / rules.sweep()) % 2;
  }

  void hash(StateHash hash) {
    hash.add(swept);
  }
}
