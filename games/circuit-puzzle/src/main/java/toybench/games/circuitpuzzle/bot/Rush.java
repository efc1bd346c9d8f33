package toybench.games.circuitpuzzle.bot;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.bot.layout.Tracks;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Times the wires that cross obstacles' tracks, so that all of them last until the win. */
final class Rush {
  /** How far ahead it looks. */
  private static final int HORIZON = 40 * Ticks.PER_SECOND;

  /** The ticks that are kept clear on each side. */
  private static final int MARGIN = 3;

  /** When to draw a way, in ticks from now. */
  record Turn(int tick, List<Spot> way) {}

  private final List<List<Spot>> ways;
  private final List<BitSet> cuts;
  private final int hold;
  private final int latest;

  Rush(Attempt attempt, Tracks tracks, List<List<Spot>> ways) {
    this.ways = ways;
    hold = Ticks.of(attempt.tuning().play().holdSeconds()) + MARGIN;
    latest = Ticks.of(Math.min(Ticks.toSeconds(HORIZON), attempt.secondsLeft())) - MARGIN;
    cuts =
        tracks.cuts(
            ways, attempt.moverSeconds(), attempt.tuning().play().moverPace(), HORIZON + hold);
  }

  /**
   * The first chance that comes, with as near to {@code pace} ticks between wires as any allows;
   * empty if there is none in sight.
   */
  List<Turn> turns(int pace) {
    for (int gap = pace; gap > 0; gap = gap * 2 / 3) {
      for (int last = gap * (ways.size() - 1); last < latest; last++) {
        List<Turn> turns = endingAt(last, gap);
        if (!turns.isEmpty()) {
          return turns;
        }
      }
    }
    return List.of();
  }

  /** The way that an obstacle leaves last is drawn last. */
  private List<Turn> endingAt(int last, int gap) {
    List<Turn> cleared = new ArrayList<>();
    for (int index = 0; index < ways.size(); index++) {
      int cut = cuts.get(index).previousSetBit(last + hold);
      if (cut >= last) {
        return List.of();
      }
      cleared.add(new Turn(cut < 0 ? 0 : cut + MARGIN, ways.get(index)));
    }
    cleared.sort(Comparator.comparingInt(Turn::tick));
    List<Turn> turns = new ArrayList<>();
    for (Turn earliest : cleared) {
      int tick = last - gap * (ways.size() - 1 - turns.size());
      if (tick < earliest.tick()) {
        return List.of();
      }
      turns.add(new Turn(tick, earliest.way()));
    }
    return turns;
  }
}
