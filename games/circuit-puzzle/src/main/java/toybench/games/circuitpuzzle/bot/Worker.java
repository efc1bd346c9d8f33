package toybench.games.circuitpuzzle.bot;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Outcome;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Move;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/** Plans each board while the clock runs, a slice a tick, and then builds it. */
final class Worker {
  /** The planning that is done in one tick, in ticks of work: two or three milliseconds. */
  private static final int SLICE = 1000;

  private final long seed;
  private final int pace;
  private final int study;
  private final long mostWork;
  private @Nullable LevelSpec level;
  private @Nullable Planner planner;
  private @Nullable Builder builder;
  private int round;
  private int studied;

  /**
   * Readies it for one run.
   *
   * @param pace the ticks that a move takes
   * @param study the ticks for which it looks at a new board, and betters its plan, before it
   *     starts
   * @param mostWork the work after which it thinks no more about a board
   */
  Worker(long seed, int pace, int study, long mostWork) {
    this.seed = seed;
    this.pace = pace;
    this.study = study;
    this.mostWork = mostWork;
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
    } else if (builder == null) {
      think(planner, attempt);
    } else if (attempt.outcome() == Outcome.RUNNING) {
      return builder.next(attempt);
    }
    return Optional.empty();
  }

  private void think(Planner thinking, Attempt attempt) {
    long until = Math.min(mostWork, thinking.work() + SLICE);
    while (thinking.work() < until && !thinking.finished()) {
      thinking.step();
    }
    if (++studied >= study) {
      builder =
          thinking
              .plan()
              .map(plan -> new Builder(attempt, plan, thinking.tracks(), pace))
              .orElse(null);
    }
  }
}
