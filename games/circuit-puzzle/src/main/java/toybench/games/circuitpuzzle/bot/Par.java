package toybench.games.circuitpuzzle.bot;

import java.util.Objects;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/** Suggests what a good solution of a level takes. */
public final class Par {
  /** A person's wires are longer than the solver's, by this share and a few nodes more. */
  private static final double SLACK = 0.2;

  private static final int SPARE_NODES = 2;

  /** The solver stands parts pin to pin, where a person leaves room and draws a wire. */
  private static final int SPARE_NODES_A_PART = 4;

  /** A person's seconds: to read the board, to think of and place a part, and so on. */
  private static final int TO_READ = 10;

  private static final int A_PART = 10;
  private static final int A_JOINT = 2;
  private static final int A_FAULT = 40;
  private static final int ROUNDED_TO = 5;

  /** Of a time limit, the most that par may take. */
  private static final double SHARE_OF_LIMIT = 0.8;

  private Par() {}

  /** From the attempt that a proof ends with. */
  public static LevelSpec.Par suggest(Attempt solved) {
    Board board = solved.board();
    int wire = board.wireDrawn();
    long joints =
        board.parts().stream()
                .filter(part -> !part.fixed())
                .mapToInt(part -> part.pins().size())
                .sum()
            + board.wires().stream().filter(each -> !each.fixed()).count();
    int faults = LevelSpec.listed(solved.level().faults()).size();
    long seconds =
        TO_READ + (long) A_PART * board.partsPlaced() + A_JOINT * joints + (long) A_FAULT * faults;
    double limit = Objects.requireNonNullElse(solved.level().timeLimit(), 3600.0) * SHARE_OF_LIMIT;
    return new LevelSpec.Par(
        board.partsPlaced(),
        (int) Math.ceil(wire * (1 + SLACK))
            + (wire > 0 ? SPARE_NODES : 0)
            + SPARE_NODES_A_PART * board.partsPlaced(),
        (int) Math.min(limit, (double) (Math.ceilDiv(seconds, ROUNDED_TO) * ROUNDED_TO)));
  }
}
