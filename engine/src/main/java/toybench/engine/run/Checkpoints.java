package toybench.engine.run;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * Copies of a run's state at even steps, which widen as it grows so that their number is bounded.
 * Each is from before any change of content at its tick. A game with no cheap copy has none.
 */
final class Checkpoints<S extends Simulation<S>> {
  static final int MOST = 128;

  /** These are only ever copied, never stepped. */
  private final NavigableMap<Integer, S> states = new TreeMap<>();

  private int spacing = Ticks.PER_SECOND;

  /** Call it after each tick. */
  void note(Run<S> run) {
    int tick = run.tick();
    if (tick % spacing != 0 || states.containsKey(tick) || run.changes().contains(tick)) {
      return;
    }
    run.simulation().cheapCopy().ifPresent(copy -> states.put(tick, copy));
    if (states.size() > MOST) {
      spacing *= 2;
      states.keySet().removeIf(kept -> kept % spacing != 0);
    }
  }

  void dropAfter(int tick) {
    if (!states.isEmpty() && states.lastKey() > tick) {
      states.tailMap(tick, false).clear();
    }
  }

  Map.@Nullable Entry<Integer, S> latestUpTo(int tick) {
    return states.floorEntry(tick);
  }

  Checkpoints<S> copy() {
    Checkpoints<S> copy = new Checkpoints<>();
    copy.states.putAll(states);
    copy.spacing = spacing;
    return copy;
  }
}
