package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Wave;

/** Makes one note, at any level: a score evens out the loudness. */
public interface Instrument {
  /** The note may ring on after it has been {@code held} for its seconds. */
  Wave play(double hertz, double held);
}
