package toybench.ui.sound.cue;

/** Pitches in turn, for an effect heard so often that the mixer's own detuning is too little. */
public final class PitchCycle {
  private final double[] pitches;
  private int turn;

  public PitchCycle(double... pitches) {
    this.pitches = pitches.clone();
  }

  public double next() {
    return pitches[turn++ % pitches.length];
  }
}
