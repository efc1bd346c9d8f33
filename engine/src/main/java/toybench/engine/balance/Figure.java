package toybench.engine.balance;

import toybench.engine.sim.Outcome;

/** What the lab measures. */
public enum Figure {
  /** The share of runs won, from 0 to 1. */
  WIN_RATE("winRate"),
  SCORE("score"),
  /** How long a run lasts, in game time. */
  SECONDS("seconds");

  private final String key;

  Figure(String key) {
    this.key = key;
  }

  /** Its name in JSON and CSV. */
  public String key() {
    return key;
  }

  /** This figure in one run; a win counts as 1. */
  public double of(RunResult run) {
    return switch (this) {
      case WIN_RATE -> run.outcome() == Outcome.WON ? 1 : 0;
      case SCORE -> (double) run.score();
      case SECONDS -> run.seconds();
    };
  }
}
