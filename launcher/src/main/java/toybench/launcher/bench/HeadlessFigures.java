package toybench.launcher.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import toybench.engine.run.Run;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;

/**
 * What whole runs of the casual bot cost, on one thread and with no window.
 *
 * @param timesRealTime with the bot, the recording and the start of each run counted in
 * @param bytesPerTick allocated by the rules alone, in the second half of each run
 */
public record HeadlessFigures(double timesRealTime, double bytesPerTick) {
  /** The runs take turns at this many seeds, so that a faster machine plays no other ones. */
  private static final int SEEDS = 3;

  /** Warms up for half as long as it times. */
  public static HeadlessFigures measure(Trial<?> trial, Duration timed) {
    timesRealTime(trial, timed.dividedBy(2));
    return new HeadlessFigures(timesRealTime(trial, timed), bytesPerTick(trial));
  }

  private static double timesRealTime(Trial<?> trial, Duration least) {
    long began = System.nanoTime();
    long ticks = 0;
    long nanos = 0;
    while (nanos < least.toNanos()) {
      for (int index = 0; index < SEEDS; index++) {
        ticks += playOut(trial, index).tick();
      }
      nanos = System.nanoTime() - began;
    }
    return Ticks.toSeconds(ticks) / (nanos / 1e9);
  }

  /** Feeds recorded inputs to a bare simulation, which leaves the bot and the recording out. */
  private static <S extends Simulation<S>> double bytesPerTick(Trial<S> trial) {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long bytes = 0;
    long ticks = 0;
    for (int index = 0; index < SEEDS; index++) {
      Run<S> played = playOut(trial, index);
      List<InputFrame> inputs = played.script().inputs();
      S rules = trial.start(played.setup().seed()).simulation();
      int half = inputs.size() / 2;
      inputs.subList(0, half).forEach(rules::step);
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int tick = half; tick < inputs.size(); tick++) {
        rules.step(inputs.get(tick));
      }
      bytes += threads.getCurrentThreadAllocatedBytes() - before;
      ticks += inputs.size() - half;
    }
    return (double) bytes / ticks;
  }

  private static <S extends Simulation<S>> Run<S> playOut(Trial<S> trial, int index) {
    // Counting toward zero keeps the largest seeds in range.
    long seed = trial.seed() > SEEDS ? trial.seed() - index : trial.seed() + index;
    Run<S> run = trial.start(seed);
    run.playOut(trial.game().bot(BotSkill.CASUAL, seed));
    return run;
  }
}
