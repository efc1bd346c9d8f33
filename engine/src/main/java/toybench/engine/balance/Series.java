package toybench.engine.balance;

import java.util.Map;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;

/**
 * Runs of one bot on one content, with seeds counting up.
 *
 * @param first the level and options of every run, and the seed of the first
 */
public record Series(Game<?> game, Content content, BotSkill bot, RunSetup first, int runs) {
  public static final int DEFAULT_RUNS = 40;
  public static final int MAX_RUNS = 100_000;

  public Series {
    if (runs < 1 || runs > MAX_RUNS) {
      throw new BadInputException("runs: found " + runs + "; allowed: 1 to " + MAX_RUNS);
    }
    // Each refuses what the game does not have, before any run is played.
    RunSetup.choose(game, content, first.seed() + runs - 1, first.level(), first.options());
  }

  /** The setup of one run, counted from 0. */
  public RunSetup setup(int index) {
    return first.withSeed(first.seed() + index);
  }

  /** The same runs on other content. */
  public Series on(Content other) {
    return new Series(game, other, bot, first, runs);
  }

  /**
   * The same runs with one number changed.
   *
   * @throws BadInputException if the game refuses the value
   */
  public Series tuned(String key, double value) {
    return on(content.tuned(Map.of(key, value)));
  }

  Series from(RunSetup other) {
    return new Series(game, content, bot, other, runs);
  }
}
