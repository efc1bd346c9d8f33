package toybench.engine.sim;

import java.util.Collections;
import java.util.List;

/**
 * Seeded random numbers (SplitMix64). Unlike the JDK's generators it can be copied and hashed, and
 * its sequence is ours to keep the same, which replays depend on.
 */
public final class Dice {
  static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  private long state;

  public Dice(long seed) {
    state = seed;
  }

  static long mix(long value) {
    long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
    mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
    return mixed ^ (mixed >>> 31);
  }

  public long nextLong() {
    state += GOLDEN_GAMMA;
    return mix(state);
  }

  /** From {@code min} up to, but not including, {@code max}. */
  public double between(double min, double max) {
    return min + (nextLong() >>> 11) * 0x1.0p-53 * (max - min);
  }

  /** From 0 up to, but not including, {@code bound}. */
  public int below(int bound) {
    return (int) between(0, bound);
  }

  public boolean chance(double probability) {
    return between(0, 1) < probability;
  }

  public <T> void shuffle(List<T> items) {
    for (int i = items.size() - 1; i > 0; i--) {
      Collections.swap(items, i, below(i + 1));
    }
  }

  public Dice copy() {
    return new Dice(state);
  }

  public void hash(StateHash hash) {
    hash.add(state);
  }
}
