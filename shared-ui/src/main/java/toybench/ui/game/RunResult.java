package toybench.ui.game;

/**
 * How a run that is over stands against earlier ones.
 *
 * @param best on its scoreboard, this run included
 */
public record RunResult(RunKind kind, long best, boolean newBest) {}
