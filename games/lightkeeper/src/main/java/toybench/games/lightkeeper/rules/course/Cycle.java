package toybench.games.lightkeeper.rules.course;

import toybench.engine.sim.Ticks;

/** Something that is off for a time and then on for a time, over and over. */
public record Cycle(double off, double on, double phase) {
  private static final double WARNING_SECONDS = 0.5;

  public boolean isOn(int tick) {
    return timeInRound(tick) >= off;
  }

  /** Whether it is about to come on. */
  public boolean warning(int tick) {
    double untilOn = off - timeInRound(tick);
    return untilOn > 0 && untilOn <= WARNING_SECONDS;
  }

  private double timeInRound(int tick) {
    double time = Ticks.toSeconds(tick) + phase;
    return time - (off + on) * Math.floor(time / (off + on));
  }
}
