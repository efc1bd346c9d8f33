package toybench.launcher.bench;

import java.util.Arrays;
import toybench.engine.sim.Benchmarks;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/** What a tick costs in a small crowd and in a large one. */
public record ScalingFigures(Crowd small, Crowd large) {
  /**
   * One of the two.
   *
   * @param entities the fewest that there were after any second that was timed
   */
  public record Crowd(int entities, double tickMs) {}

  /**
   * The two take turns, a second of game time each, so that whatever else slows the machine slows
   * both.
   *
   * @throws toybench.engine.BadInputException if either run is over too soon
   */
  public static ScalingFigures measure(Trial<?> small, Trial<?> large) {
    // This is also the warm-up.
    small.rehearse(Ticks.of(Benchmarks.Scaling.SECONDS));
    large.rehearse(Ticks.of(Benchmarks.Scaling.SECONDS));
    Laps<?> smallLaps = new Laps<>(small);
    Laps<?> largeLaps = new Laps<>(large);
    for (int lap = 0; lap < Benchmarks.Scaling.SECONDS; lap++) {
      smallLaps.time(lap);
      largeLaps.time(lap);
    }
    return new ScalingFigures(smallLaps.result(), largeLaps.result());
  }

  public double ratio() {
    return large.tickMs() / small.tickMs();
  }

  /** A run that is timed a second at a time, from its scene's moment. */
  private static final class Laps<S extends Simulation<S>> {
    private final S rules;
    private final Bot<S> bot;
    private final double[] tickMs = new double[Benchmarks.Scaling.SECONDS];
    private int fewest = Integer.MAX_VALUE;

    Laps(Trial<S> trial) {
      rules = trial.start(trial.seed()).simulation();
      bot = trial.bot();
      play(trial.moment());
    }

    void time(int lap) {
      long began = System.nanoTime();
      play(Ticks.PER_SECOND);
      tickMs[lap] = (System.nanoTime() - began) / 1e6 / Ticks.PER_SECOND;
      fewest = Math.min(fewest, rules.entityCount());
    }

    Crowd result() {
      Arrays.sort(tickMs);
      return new Crowd(fewest, tickMs[tickMs.length / 2]);
    }

    private void play(int ticks) {
      for (int tick = 0; tick < ticks; tick++) {
        rules.step(bot.next(rules));
      }
    }
  }
}
