package toybench.games.circuitpuzzle.bot;

import java.util.Objects;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/** Suggests what a good solution of a level takes. */
public final class Par {
  /** A person's wires are longer than the solver's, by this share and a few nodes more. */
  private static final double SLACK = 0.25;

  private static final int SPARE_NODES = 4;

  /** A person's seconds: to read the board, to think of and place a part, and so on. */
  private static final int TO_READ = 10;

  private static final int A_PART = 10;
  private static final int A_PIN = 2;
  private static final int A_FAULT = 40;
  private static final int ROUNDED_TO = 5;

  /** Of a time limit, the most that par may take. */
  private static final double SHARE_OF_LIMIT = 0.8;

  private Par() {}

  /** From the attempt that a proof ends with. */
  public static LevelSpec.Par suggest(Attempt solved) {
    Board board = solved.board();
    int wire = board.wireDrawn();
    // A gate that stands right on its feed saves a wire that a person would draw.
    long pins =
        board.parts().stream()
                .filter(part -> !part.fixed())
                .mapToInt(part -> part.pins().size())
                .sum()
            + board.wires().stream().filter(each -> !each.fixed()).count();
    // Only the number of faults is read, which a player is told too.
    int faults = new Attempt(solved.level(), solved.tuning()).faultsLeft();
    long seconds =
        TO_READ + (long) A_PART * board.partsPlaced() + A_PIN * pins + (long) A_FAULT * faults;
    double limit = Objects.requireNonNullElse(solved.level().timeLimit(), 3600.0) * SHARE_OF_LIMIT;
    return new LevelSpec.Par(
        board.partsPlaced(),
        wire + board.partsPlaced() == 0 ? 0 : (int) Math.ceil(wire * (1 + SLACK)) + SPARE_NODES,
        (int) Math.min(limit, (double) (Math.ceilDiv(seconds, ROUNDED_TO) * ROUNDED_TO)));
  }
}
