package toybench.games.circuitpuzzle.progress;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Json;
import toybench.engine.json.Range;
import toybench.engine.run.Replay;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;

/**
 * An unfinished run, as its moves. Playing them again brings back the board, the clock and all that
 * can be undone.
 *
 * @param digest of the level and the board that the moves led to, which shows a changed level
 */
public record BoardInHand(
    @Range(min = -RunSetup.MAX_SEED, max = RunSetup.MAX_SEED, help = "Seed of the run") long seed,
    @Range(min = 1, max = 1e6, help = "Round in play") int round,
    @Range(min = 0, max = Replay.MAX_TICKS, help = "Ticks played") int ticks,
    String digest,
    List<Step> moves) {
  public static final DocumentType<BoardInHand> TYPE =
      DocumentType.standalone("toybench/circuit-puzzle/board", 1, BoardInHand.class);
  public static final BoardInHand NONE = new BoardInHand(0, 1, 0, "", List.of());

  /** A {@link Move}, with its tick. */
  public record Step(
      @Range(min = 0, max = Replay.MAX_TICKS, help = "Tick of the move") int tick,
      Move.Kind kind,
      Point first,
      Point second) {}

  /** One of a move's two points. */
  public record Point(
      @Range(min = -1e6, max = 1e6, help = "Column") double x,
      @Range(min = -1e6, max = 1e6, help = "Row") double y) {
    static Point of(Vec2 point) {
      return new Point(point.x(), point.y());
    }

    Vec2 vector() {
      return new Vec2(x, y);
    }
  }

  /** A run as it stands; {@link #NONE} if it is over, or nothing has been done in it. */
  public static BoardInHand of(long seed, Puzzle puzzle, List<InputFrame> inputs) {
    List<Step> moves = new ArrayList<>();
    for (int tick = 0; tick < inputs.size(); tick++) {
      Move move = Move.in(inputs.get(tick)).orElse(null);
      if (move != null) {
        moves.add(new Step(tick, move.kind(), Point.of(move.first()), Point.of(move.second())));
      }
    }
    return moves.isEmpty() || puzzle.outcome() != Outcome.RUNNING
        ? NONE
        : new BoardInHand(seed, puzzle.round(), inputs.size(), digest(puzzle), List.copyOf(moves));
  }

  public boolean begun() {
    return !moves.isEmpty();
  }

  /** The input of each tick, if that still leads a fresh run to the board that was saved. */
  public Optional<List<InputFrame>> inputsFor(Puzzle fresh) {
    List<InputFrame> inputs = new ArrayList<>(Collections.nCopies(ticks, InputFrame.NONE));
    for (Step step : moves) {
      if (step.tick() >= ticks) {
        return Optional.empty();
      }
      inputs.set(
          step.tick(),
          new Move(step.kind(), step.first().vector(), step.second().vector()).toInput());
    }
    Puzzle trial = fresh.cheapCopy().orElseThrow();
    inputs.forEach(trial::step);
    return Optional.of(inputs)
        .filter(_ -> trial.outcome() == Outcome.RUNNING && digest(trial).equals(digest));
  }

  /** It leaves out names, hints and pars, which can change without spoiling the work done. */
  private static String digest(Puzzle puzzle) {
    Attempt attempt = puzzle.attempt();
    String board = Json.tree(attempt.board()).toString();
    StateHash hash = new StateHash().add(puzzle.round()).add(attempt.faultsLeft());
    board.chars().forEach(hash::add);
    return hash.hex();
  }
}
