package toybench.ui.sound.cue;

import toybench.engine.sim.Ticks;

/** Pitches that climb while their effect comes in quick succession, and stay on the highest. */
public final class PitchClimb {
  private final int pauseTicks;
  private final double[] pitches;
  private int step;
  private int endsAt;

  /** A pause of so many seconds sends it back to the first pitch. */
  public PitchClimb(double pauseSeconds, double... pitches) {
    pauseTicks = Ticks.of(pauseSeconds);
    this.pitches = pitches.clone();
  }

  public double next(int tick) {
    step = tick < endsAt ? Math.min(step + 1, pitches.length - 1) : 0;
    endsAt = tick + pauseTicks;
    return pitches[step];
  }

  public void end() {
    endsAt = 0;
  }
}
