package toybench.games.circuitpuzzle.bot.layout;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/** Where a level's moving obstacles go, and when. */
public final class Tracks {
  /** Fine enough that no node is passed over between two looks. */
  private static final double NODES_A_LOOK = 0.1;

  private final List<LevelSpec.Mover> movers;
  private final Set<Spot> everSwept = new TreeSet<>();

  public Tracks(List<LevelSpec.Mover> movers) {
    this.movers = movers;
    for (LevelSpec.Mover mover : movers) {
      // Along the grid's lines, the way there is never shorter than it really is.
      everSwept.addAll(
          sweep(mover, 0, (new Wire(mover.path(), null).length() + 1) / mover.speed()));
    }
  }

  public boolean none() {
    return movers.isEmpty();
  }

  /** Whether an obstacle ever covers a node. */
  public boolean cross(Spot spot) {
    return everSwept.contains(spot);
  }

  /** The nodes that are covered at some time in a span of the obstacles' clock. */
  Set<Spot> sweptDuring(double from, double seconds) {
    Set<Spot> swept = new TreeSet<>();
    movers.forEach(mover -> swept.addAll(sweep(mover, from, from + seconds)));
    return swept;
  }

  /**
   * For each of some ways, the coming ticks in which it is cut.
   *
   * @param moverSeconds the obstacles' clock at tick 0
   * @param pace how fast that clock runs
   */
  public List<BitSet> cuts(List<List<Spot>> ways, double moverSeconds, double pace, int ticks) {
    List<BitSet> cuts = ways.stream().map(_ -> new BitSet()).toList();
    for (LevelSpec.Mover mover : movers) {
      Map<Block, List<BitSet>> hit = new LinkedHashMap<>();
      for (int tick = 0; tick < ticks; tick++) {
        Block block = mover.blockAt(moverSeconds + Ticks.toSeconds(tick) * pace);
        for (BitSet cut :
            hit.computeIfAbsent(
                block,
                _ ->
                    IntStream.range(0, ways.size())
                        .filter(way -> ways.get(way).stream().anyMatch(block::covers))
                        .mapToObj(cuts::get)
                        .toList())) {
          cut.set(tick);
        }
      }
    }
    return cuts;
  }

  private static List<Spot> sweep(LevelSpec.Mover mover, double from, double to) {
    double look = NODES_A_LOOK / mover.speed();
    return IntStream.rangeClosed(0, (int) Math.ceil((to - from) / look))
        .mapToObj(index -> mover.blockAt(from + index * look))
        .distinct()
        .flatMap(block -> block.spots().stream())
        .toList();
  }
}
