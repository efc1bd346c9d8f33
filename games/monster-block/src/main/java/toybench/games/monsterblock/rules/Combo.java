package toybench.games.monsterblock.rules;

import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** Demolitions in quick succession. Plain hits do not keep it alive. */
public final class Combo {
  private int length;
  private int best;
  private int ticksSinceDemolition;

  Combo() {}

  Combo(Combo other) {
    length = other.length;
    best = other.best;
    ticksSinceDemolition = other.ticksSinceDemolition;
  }

  public int length() {
    return length;
  }

  public int best() {
    return best;
  }

  public int multiplier(Tuning.ComboRules rules) {
    return multiplier(length, rules);
  }

  public static int multiplier(int length, Tuning.ComboRules rules) {
    return Math.min(rules.maxMultiplier(), 1 + length / rules.demolitionsPerStep());
  }

  /** How much of the window is left, from 1 down to 0. */
  public double windowLeft(Tuning.ComboRules rules) {
    int window = Math.max(1, Ticks.of(rules.window()));
    return length == 0 ? 0 : Math.max(0, 1 - (double) ticksSinceDemolition / window);
  }

  void extend() {
    length++;
    best = Math.max(best, length);
    ticksSinceDemolition = 0;
  }

  void age(Tuning.ComboRules rules, List<Happening> happenings) {
    ticksSinceDemolition++;
    if (length > 0 && ticksSinceDemolition > Ticks.of(rules.window())) {
      happenings.add(new Happening.ComboLost(length));
      length = 0;
    }
  }

  void hash(StateHash hash) {
    hash.add(length).add(best).add(ticksSinceDemolition);
  }
}
