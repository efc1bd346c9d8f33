package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.electric.Snapshot;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * All that a picture of a board depends on.
 *
 * @param moverSeconds how long the moving obstacles have run
 * @param concealed whether a fault is hidden, so that only bulbs and switches tell their state
 */
public record Shown(
    Snapshot now, List<LevelSpec.Mover> movers, double moverSeconds, boolean concealed) {
  Board board() {
    return now.circuit().board();
  }

  /** Whether a node may be seen to be live. */
  boolean glows(Spot spot) {
    return !concealed && now.live(spot);
  }

  /** Whether only the time differs. */
  boolean standsAs(Shown other) {
    if (!movers.equals(other.movers) || !setAs(other)) {
      return false;
    }
    return now.equals(other.now)
        || now.circuit().gates().stream().allMatch(gate -> now.on(gate) == other.now.on(gate));
  }

  /** Whether it is the same circuit, as much concealed, with its switches the same way. */
  boolean setAs(Shown other) {
    return concealed == other.concealed
        && now.circuit().equals(other.now.circuit())
        && now.setting() == other.now.setting();
  }
}
