package toybench.games.circuitpuzzle.rules.endless;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.board.Router;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.rules.spec.Wire;

/**
 * Wires a board, link by link. Each of the player's wires is the very one that a drag between its
 * ends would draw, so they can be played in their order.
 */
final class Harness {
  /** Places on a net that are tried as the start of a branch. */
  private static final int STARTS = 4;

  /** For each output, the nodes of its wires so far. */
  private final SortedMap<Spot, List<Spot>> nets = new TreeMap<>();

  private Board board;

  private Harness(Board board) {
    this.board = board;
  }

  /** Empty if earlier wires have shut a pin in. */
  static Optional<Board> wired(Board board, List<Floorplan.Link> links) {
    Harness harness = new Harness(board);
    for (Floorplan.Link link : links) {
      if (!harness.draw(link)) {
        return Optional.empty();
      }
    }
    return Optional.of(harness.board);
  }

  private boolean draw(Floorplan.Link link) {
    Layout layout = new Layout(board);
    List<Spot> net = nets.computeIfAbsent(link.output(), pin -> new ArrayList<>(List.of(pin)));
    // Behind the switches, a fixed wire would tangle with the rail and run over the labels.
    Predicate<Spot> barred = spot -> !link.players() && spot.x() <= Floorplan.SWITCH_COLUMN;
    List<Spot> starts =
        net.stream()
            .filter(layout::takesEnd)
            .sorted(Comparator.comparingInt(link.input()::stepsTo))
            .limit(STARTS)
            .toList();
    for (Spot start : starts) {
      Optional<List<Spot>> way = Router.route(layout, start, link.input(), barred);
      if (way.isPresent()) {
        // A branch from an input pin would look as if it came out of the gate.
        net.addAll(way.get().subList(1, way.get().size() - 1));
        board = board.plus(Wire.along(way.get(), link.players() ? true : null));
        return true;
      }
    }
    return false;
  }
}
