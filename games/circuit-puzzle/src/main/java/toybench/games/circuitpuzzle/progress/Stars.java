package toybench.games.circuitpuzzle.progress;

import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.board.Board;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/**
 * What a solved board earns: a star for the solution, and one for each of these. A level without a
 * par gives all three.
 *
 * @param tidy no more parts and wire than par, and no repair in the wrong place
 * @param quick no more time than par
 */
public record Stars(boolean tidy, boolean quick) {
  public static final int MOST = 3;

  public static Stars of(Attempt attempt) {
    LevelSpec.Par par = attempt.level().par();
    boolean exact = attempt.repairsLeft() == attempt.tuning().play().spareRepairs();
    if (par == null) {
      return new Stars(exact, true);
    }
    Board board = attempt.board();
    return new Stars(
        exact && board.partsPlaced() <= par.parts() && board.wireDrawn() <= par.wire(),
        (long) attempt.seconds() <= par.seconds());
  }

  public int count() {
    return 1 + (tidy ? 1 : 0) + (quick ? 1 : 0);
  }
}
