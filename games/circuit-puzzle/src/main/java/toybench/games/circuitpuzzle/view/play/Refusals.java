package toybench.games.circuitpuzzle.view.play;

import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.board.Layout;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/** Finds the reason why the rules refused a move. */
final class Refusals {
  private Refusals() {}

  /** The key of the words that say it. The attempt is as the move found it. */
  static String keyFor(Move move, Attempt attempt) {
    Layout layout = attempt.settled().circuit().wiring().layout();
    Spot from = Spot.nearest(move.first());
    Spot at = Spot.nearest(move.second());
    Board board = attempt.board();
    return "refused."
        + switch (move.kind()) {
          case WIRE -> {
            if (layout.blocked(from) || layout.blocked(at)) {
              yield "blocked";
            }
            yield layout.crossing(from) || layout.crossing(at) ? "crossing" : "noWay";
          }
          case PLACE -> attempt.left(from.x()) == 0 ? "spent" : "noRoom";
          case SHIFT -> "shift";
          case ERASE ->
              board.partAt(at).isPresent() || board.wireAt(move.second(), _ -> true).isPresent()
                  ? "fixed"
                  : "nothing";
          case FLIP, SET -> "switch";
          case REPAIR -> attempt.faultsLeft() == 0 ? "sound" : "solder";
          case UNDO -> "undo";
          case REDO -> "redo";
        };
  }
}
