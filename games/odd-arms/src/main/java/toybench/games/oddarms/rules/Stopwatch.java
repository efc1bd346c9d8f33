package toybench.games.oddarms.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** Ticks since something happened. It counts up, so a retuned wait acts on one in progress. */
final class Stopwatch {
  private static final int LONG_AGO = Integer.MAX_VALUE / 2;

  private int ticks = LONG_AGO;

  void restart() {
    ticks = 0;
  }

  void tick() {
    ticks = Math.min(LONG_AGO, ticks + 1);
  }

  boolean within(double seconds) {
    return ticks < Ticks.of(seconds);
  }

  /** How much of a wait has passed, from 0 to 1. */
  double share(double seconds) {
    return within(seconds) ? (double) ticks / Ticks.of(seconds) : 1;
  }

  void hash(StateHash hash) {
    hash.add((long) ticks);
  }
}
