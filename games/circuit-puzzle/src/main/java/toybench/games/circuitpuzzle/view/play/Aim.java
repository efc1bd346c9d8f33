package toybench.games.circuitpuzzle.view.play;

import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Circuit;
import toybench.games.circuitpuzzle.rules.spec.Block;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * Where a player points, and what they are likely to mean by it.
 *
 * @param reach how far away a pin still draws the aim to itself, in nodes
 */
record Aim(Vec2 point, double reach) {
  /** A pin this near is meant, even from over its part's symbol. */
  private static final double ON_A_PIN = 0.6;

  /** From a part's symbol, a pin with no wire yet is meant even if it is this much further. */
  private static final double FREE_PIN_LEAD = 0.9;

  /** The cursor's, which is exact. */
  static Aim at(Spot node) {
    return new Aim(node.point(), 0);
  }

  Spot node() {
    return Spot.nearest(point);
  }

  Aim moved(Vec2 by) {
    return new Aim(new Vec2(point.x() + by.x(), point.y() + by.y()), reach);
  }

  double distanceTo(Spot spot) {
    return Math.hypot(spot.x() - point.x(), spot.y() - point.y());
  }

  /** Whether it is on the board, or only just off it. */
  boolean near(Board board) {
    return point.x() > -1
        && point.y() > -1
        && point.x() < board.width()
        && point.y() < board.height();
  }

  Optional<Part> part(Board board) {
    return board
        .partAt(node())
        .filter(part -> part.pins().stream().allMatch(pin -> distanceTo(pin) > ON_A_PIN));
  }

  /** Where a wire should end: a pin of the part under it, a pin in reach, or the node. */
  Spot end(Board board) {
    Spot node = node();
    Optional<Part> part = part(board);
    if (part.isPresent()) {
      return Collections.min(
          part.get().pins(),
          Comparator.comparingDouble(
              pin -> distanceTo(pin) + (wired(pin, board) ? FREE_PIN_LEAD : 0)));
    }
    return board.parts().stream()
        .flatMap(each -> each.pins().stream())
        .filter(pin -> distanceTo(pin) <= reach)
        .min(Comparator.comparingDouble(this::distanceTo))
        .orElse(
            new Spot(
                Math.clamp(node.x(), 0, board.width() - 1),
                Math.clamp(node.y(), 0, board.height() - 1)));
  }

  /** The nearest node in reach with a pin or a wire on it; failing that, as {@link #end}. */
  Spot contact(Circuit circuit) {
    return new Block(node().moved(-1, -1), 3, 3)
        .spots().stream()
            .filter(spot -> circuit.wiring().conducts(spot) && distanceTo(spot) <= reach)
            .min(Comparator.comparingDouble(this::distanceTo))
            .orElseGet(() -> end(circuit.board()));
  }

  private static boolean wired(Spot pin, Board board) {
    return board.wireAt(pin.point(), _ -> true).isPresent();
  }
}
