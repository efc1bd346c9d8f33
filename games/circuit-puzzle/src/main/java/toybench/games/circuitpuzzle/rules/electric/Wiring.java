package toybench.games.circuitpuzzle.rules.electric;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/**
 * What the wires join. A point is a node with a pin or a wire on it, and a crossing has two. A net
 * is all the points that wires join. Number 0 of each is the ground.
 */
public final class Wiring {
  /** A stretch of unbroken wire from a node to the next, with its points. */
  record Stretch(Spot from, Spot to, int fromPoint, int toPoint) {}

  private final Layout layout;
  private final SortedMap<Spot, Integer> points = new TreeMap<>();

  /** At a crossing, the point of the upright wire. */
  private final SortedMap<Spot, Integer> overpasses = new TreeMap<>();

  private final List<Stretch> stretches = new ArrayList<>();

  /** The points that hidden shorts hold at the ground. */
  private final SortedSet<Integer> shorts = new TreeSet<>();

  private final int[] netOfPoint;
  private int pointCount = 1;
  private int netCount;

  public Wiring(Board board, List<LevelSpec.Fault> faults) {
    layout = new Layout(board);
    List<Spot> breaks = spotsOf(faults, LevelSpec.FaultKind.BREAK);
    List<Spot> shorted = spotsOf(faults, LevelSpec.FaultKind.SHORT);
    board.parts().forEach(part -> part.pins().forEach(pin -> add(pin, false)));
    for (Wire wire : board.wires()) {
      List<Spot> spots = wire.spots();
      for (int step = 1; step < spots.size(); step++) {
        Spot from = spots.get(step - 1);
        Spot to = spots.get(step);
        boolean upright = from.x() == to.x();
        Stretch stretch = new Stretch(from, to, add(from, upright), add(to, upright));
        if (!wire.fixed() || !(breaks.contains(from) || breaks.contains(to))) {
          stretches.add(stretch);
        }
        // A short stays on its fixed wire, also when the player's crosses it there.
        if (wire.fixed() && shorted.contains(from)) {
          shorts.add(stretch.fromPoint());
        }
        if (wire.fixed() && shorted.contains(to)) {
          shorts.add(stretch.toPoint());
        }
      }
    }
    Groups groups = new Groups(pointCount);
    stretches.forEach(stretch -> groups.join(stretch.fromPoint(), stretch.toPoint()));
    netOfPoint = new int[pointCount];
    for (int point = 0; point < pointCount; point++) {
      netOfPoint[point] = groups.of(point) == point ? netCount++ : netOfPoint[groups.of(point)];
    }
  }

  public Layout layout() {
    return layout;
  }

  /** Whether a pin or a wire is on a node. */
  public boolean conducts(Spot spot) {
    return points.containsKey(spot);
  }

  /** The net on a node that conducts; at a crossing, that of the level wire. */
  public int netAt(Spot spot) {
    return netOfPoint[pointAt(spot)];
  }

  /** The net of the wire from a node to its neighbour, at the first of the two. */
  public int netAlong(Spot from, Spot to) {
    Integer overpass = from.x() == to.x() ? overpasses.get(from) : null;
    return overpass == null ? netAt(from) : netOfPoint[overpass];
  }

  int pointAt(Spot spot) {
    return Objects.requireNonNull(points.get(spot));
  }

  int netOf(int point) {
    return netOfPoint[point];
  }

  SortedSet<Integer> shorts() {
    return shorts;
  }

  int points() {
    return pointCount;
  }

  int nets() {
    return netCount;
  }

  List<Stretch> stretches() {
    return stretches;
  }

  private static List<Spot> spotsOf(List<LevelSpec.Fault> faults, LevelSpec.FaultKind kind) {
    return faults.stream().filter(fault -> fault.kind() == kind).map(LevelSpec.Fault::at).toList();
  }

  private int add(Spot spot, boolean upright) {
    return (upright && layout.crossing(spot) ? overpasses : points)
        .computeIfAbsent(spot, _ -> pointCount++);
  }
}
