package toybench.engine.run;

import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * What a game with no cheap copy has in place of checkpoints: runs left standing at moments of a
 * timeline, each good for one use.
 */
final class Spares<S extends Simulation<S>> {
  static final int MOST = 12;

  private static final int FARTHEST_BACK = 64 * Ticks.PER_SECOND;

  private final NavigableMap<Integer, Run<S>> runs = new TreeMap<>();

  /** Keeps a run. If there are then too many, the one of least use around a tick goes. */
  void keep(Run<S> run, int around) {
    runs.put(run.tick(), run);
    if (runs.size() > MOST) {
      Set<Integer> useless = new TreeSet<>(runs.keySet());
      for (int back = Ticks.PER_SECOND; back <= FARTHEST_BACK; back *= 2) {
        useless.remove(Objects.requireNonNullElse(runs.floorKey(around - back), -1));
      }
      runs.remove(
          Collections.max(useless, Comparator.comparingInt(tick -> Math.abs(tick - around))));
    }
  }

  /** Gives up the latest spare between two ticks, both included. */
  @Nullable Run<S> take(int from, int to) {
    Map.Entry<Integer, Run<S>> latest = runs.floorEntry(to);
    return latest == null || latest.getKey() < from ? null : runs.remove(latest.getKey());
  }

  /** Where one is wanted next, so that they stand about 1, 2, 4 and more seconds before a tick. */
  OptionalInt wantedBefore(int tick) {
    for (int back = Ticks.PER_SECOND; back <= FARTHEST_BACK && back < tick; back *= 2) {
      if (runs.subMap(tick - 2 * back, false, tick - back, true).isEmpty()) {
        return OptionalInt.of(tick - back);
      }
    }
    return OptionalInt.empty();
  }

  void dropAfter(int tick) {
    if (!runs.isEmpty() && runs.lastKey() > tick) {
      runs.tailMap(tick, false).clear();
    }
  }
}
