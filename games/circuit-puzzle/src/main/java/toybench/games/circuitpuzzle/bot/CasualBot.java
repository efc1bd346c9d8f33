package toybench.games.circuitpuzzle.bot;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.Part;
import toybench.games.circuitpuzzle.rules.spec.Spot;

/**
 * Thinks a little, works slowly, and often slips: a wire to the wrong node, a part in the wrong
 * place, a repair on a hunch. It takes back what it can. A board that needs more than two parts it
 * can only tinker with.
 */
public final class CasualBot implements Bot<Puzzle> {
  private static final int PACE = Ticks.of(2.2);
  private static final Worker.Ability ABILITY =
      new Worker.Ability(PACE, Ticks.of(5), 2, Ticks.of(8));

  private static final double CHANCE_OF_A_SLIP = 0.25;
  private static final double CHANCE_OF_A_HUNCH = 0.5;

  /** How far a slip lands from where it should, in nodes. */
  private static final int WIDEST_SLIP = 3;

  private final Dice dice;
  private final Worker worker;
  private final Tinkering tinkering;

  /** The move that it meant when it slipped. */
  private @Nullable Move meant;

  private int piecesBefore;
  private int pause;

  public CasualBot(long seed) {
    dice = new Dice(seed);
    worker = new Worker(ABILITY, seed);
    tinkering = new Tinkering(dice);
  }

  @Override
  public InputFrame next(Puzzle puzzle) {
    Attempt attempt = puzzle.attempt();
    if (meant == null) {
      Optional<Move> move = worker.next(puzzle).map(planned -> perhapsSlip(attempt, planned));
      if (worker.baffled() && !attempt.table().solved() && --pause <= 0) {
        pause = PACE;
        move = Optional.of(tinkering.next(attempt));
      }
      return move.map(Move::toInput).orElse(InputFrame.NONE);
    }
    if (attempt.outcome() != Outcome.RUNNING) {
      meant = null;
      return InputFrame.NONE;
    }
    if (attempt.table().solved() || --pause > 0) {
      return InputFrame.NONE;
    }
    pause = PACE;
    if (pieces(attempt) > piecesBefore) {
      return Move.UNDO.toInput();
    }
    Move move = meant;
    meant = null;
    return perhapsSlip(attempt, move).toInput();
  }

  private Move perhapsSlip(Attempt attempt, Move move) {
    Optional<Move> slip =
        switch (move.kind()) {
          case WIRE, PLACE ->
              dice.chance(CHANCE_OF_A_SLIP) ? Optional.of(beside(move)) : Optional.empty();
          case REPAIR ->
              dice.chance(CHANCE_OF_A_HUNCH) ? Optional.of(hunch(attempt)) : Optional.empty();
          default -> Optional.empty();
        };
    if (slip.isPresent()) {
      meant = move;
      piecesBefore = pieces(attempt);
      pause = PACE;
    }
    return slip.orElse(move);
  }

  private Move beside(Move move) {
    int down = (1 + dice.below(WIDEST_SLIP)) * (dice.chance(0.5) ? 1 : -1);
    return new Move(move.kind(), move.first(), Spot.nearest(move.second()).moved(0, down).point());
  }

  private Move hunch(Attempt attempt) {
    List<Part> parts = attempt.board().parts();
    return Move.repair(parts.get(dice.below(parts.size())).pins().getFirst());
  }

  private static int pieces(Attempt attempt) {
    return attempt.board().parts().size() + attempt.board().wires().size();
  }
}
