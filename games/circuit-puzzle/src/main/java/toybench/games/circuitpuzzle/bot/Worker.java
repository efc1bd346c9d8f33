package toybench.games.circuitpuzzle.bot;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/** Plans each board while the clock runs, a slice a tick, and then builds it. */
final class Worker {
  /** The planning that is done in one tick, in ticks of work: a millisecond or two. */
  private static final int SLICE = 1000;

  /**
   * How able a player is.
   *
   * @param pace the ticks that a move takes
   * @param study the ticks for which it looks at a new board, and betters its plan, before it
   *     starts
   * @param mostParts the largest plan that it can keep in its head
   * @param patience the ticks after which it thinks no more about a board
   */
  record Ability(int pace, int study, int mostParts, int patience) {}

  private final Ability ability;
  private final long seed;
  private @Nullable LevelSpec level;
  private @Nullable Planner planner;
  private @Nullable Builder builder;
  private int round;
  private int studied;

  Worker(Ability ability, long seed) {
    this.ability = ability;
    this.seed = seed;
  }

  /** Whether it has given up planning the board in hand. */
  boolean baffled() {
    return builder == null && studied >= ability.patience();
  }

  /** Call it once a tick. */
  Optional<Move> next(Puzzle puzzle) {
    Attempt attempt = puzzle.attempt();
    if (planner == null || round != puzzle.round() || !attempt.level().equals(level)) {
      round = puzzle.round();
      level = attempt.level();
      planner = new Planner(attempt, seed);
      builder = null;
      studied = 0;
    } else if (builder != null) {
      return builder.next(attempt);
    } else if (!baffled()) {
      think(planner, attempt);
    }
    return Optional.empty();
  }

  private void think(Planner thinking, Attempt attempt) {
    long until = thinking.work() + SLICE;
    while (thinking.work() < until && !thinking.finished()) {
      thinking.step();
    }
    if (++studied >= ability.study()) {
      builder =
          thinking
              .plan()
              .filter(plan -> plan.parts().size() <= ability.mostParts())
              .map(plan -> new Builder(attempt, plan, thinking.tracks(), ability.pace()))
              .orElse(null);
    }
  }
}
