package toybench.games.lightkeeper.rules;

import java.util.Arrays;
import toybench.engine.sim.StateHash;

/** A set of numbers that never changes, so that copies of a state can share it. */
final class Marks {
  static final Marks NONE = new Marks(new int[0]);

  private final int[] sorted;

  private Marks(int[] sorted) {
    this.sorted = sorted;
  }

  boolean has(int number) {
    return Arrays.binarySearch(sorted, number) >= 0;
  }

  int size() {
    return sorted.length;
  }

  Marks with(int number) {
    int[] more = Arrays.copyOf(sorted, sorted.length + 1);
    more[sorted.length] = number;
    Arrays.sort(more);
    return new Marks(more);
  }

  void hash(StateHash hash) {
    hash.add((long) sorted.length);
    for (int number : sorted) {
      hash.add((long) number);
    }
  }
}
