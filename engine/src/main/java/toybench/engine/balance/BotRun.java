package toybench.engine.balance;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Cancellation;
import toybench.engine.sim.Game;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * One run of a series, played just as {@code sim} plays it.
 *
 * @param run null if the game threw as it started
 */
record BotRun(long seed, @Nullable Run<?> run, @Nullable RuntimeException failure) {
  static BotRun play(Series series, RunSetup setup) {
    return play(series.game(), series.content(), series.bot(), setup);
  }

  private static <S extends Simulation<S>> BotRun play(
      Game<S> game, Content content, BotSkill skill, RunSetup setup) {
    Run<S> run = null;
    try {
      run = new Run<>(game, content, setup);
      Bot<S> bot = game.bot(skill, setup.seed());
      run.playOut(state -> {
        Cancellation.check();
        return bot.next(state);
      });
      return new BotRun(setup.seed(), run, null);
    } catch (CancellationException cancelled) {
      throw cancelled;
    } catch (RuntimeException failure) {
      return new BotRun(setup.seed(), run, failure);
    }
  }

  RunResult result() {
    double seconds = run == null ? 0 : Ticks.toSeconds(run.tick());
    if (run == null || failure != null) {
      return new RunResult(seed, Outcome.ENDED, 0, seconds, "", String.valueOf(failure));
    }
    Outcome outcome = run.finished() ? run.simulation().outcome() : Outcome.ENDED;
    return new RunResult(seed, outcome, run.simulation().score(), seconds, run.hash(), null);
  }

  /** Of a run that threw, it holds the inputs up to there. */
  Replay replay(Content builtIn) {
    if (run == null) {
      throw new BadInputException(
          "the run of seed " + seed + " did not start, so it has no replay: " + failure);
    }
    return Replay.of(run, builtIn);
  }
}
