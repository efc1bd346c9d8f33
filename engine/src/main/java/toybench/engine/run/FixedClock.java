package toybench.engine.run;

import toybench.engine.sim.Ticks;

/** Turns the passing of real time into whole ticks, whatever the display's rate. */
public final class FixedClock {
  /** A longer stall is dropped: catching up on it would cause the next one. */
  private static final double LONGEST_FRAME_SECONDS = 0.25;

  private double owedTicks;

  /** The ticks that are due after some real time at some speed. */
  public int advance(double realSeconds, double speed) {
    owedTicks += Math.clamp(realSeconds, 0, LONGEST_FRAME_SECONDS) * speed * Ticks.PER_SECOND;
    int due = (int) owedTicks;
    owedTicks -= due;
    return due;
  }

  /** How far the present is from the last tick to the next, from 0 to 1. */
  public double betweenTicks() {
    return owedTicks;
  }
}
