package toybench.games.ragdollvolleyball.rules;

import java.util.Arrays;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** Counts a side's touches in a row. Contacts close together are one, but carrying adds more. */
final class Touches {
  private static final int LONG_AGO = -1_000_000;

  private final int[] lastContact = {LONG_AGO, LONG_AGO};
  private final int[] began = {LONG_AGO, LONG_AGO};
  private Side side = Side.LEFT;
  private int count;

  int of(Side asked) {
    return asked == side ? count : 0;
  }

  /** Takes in a tick in which the ball is against a body, and says whether it is a new touch. */
  boolean contact(Side by, int tick, Tuning.HitRules rules) {
    int index = by.ordinal();
    boolean fresh =
        tick - lastContact[index] > Ticks.of(rules.grace())
            || tick - began[index] >= Ticks.of(rules.carry());
    lastContact[index] = tick;
    if (fresh) {
      began[index] = tick;
      count = of(by) + 1;
      side = by;
    }
    return fresh;
  }

  /** Whether a side's touch is so young that its other limbs are still part of the same shot. */
  boolean justBegan(Side by, int tick, Tuning.HitRules rules) {
    return tick - began[by.ordinal()] <= Ticks.of(rules.grace());
  }

  void reset() {
    count = 0;
    Arrays.fill(lastContact, LONG_AGO);
  }

  void hash(StateHash hash) {
    hash.add(side).add(count).add(lastContact[0]).add(lastContact[1]).add(began[0]).add(began[1]);
  }
}
