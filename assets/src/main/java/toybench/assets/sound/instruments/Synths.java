package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/** Soft electronic voices, each an {@link Instrument}, and a drum machine to go with them. */
public final class Synths {
  private Synths() {}

  /** Three saws that drift against each other, under a filter that opens as they swell. */
  public static Wave pad(double hertz, double held) {
    double release = 0.9;
    double seconds = held + release;
    return Oscillator.SAW
        .play(seconds, hertz * 0.997)
        .plus(Oscillator.SAW.play(seconds, hertz * 1.004), 0.6, 0.013)
        .plus(Oscillator.TRIANGLE.play(seconds, hertz), 1.2)
        .lowPass(Curve.through(0, 500, held * 0.6, 1300, seconds, 500), 0.8)
        .shaped(Curve.adsr(Math.min(0.5, held / 4), 2, 0.8, held, release));
  }

  /** Frequency modulation: a second sine bends the first, and lets go as the note rings. */
  public static Wave bell(double hertz, double held) {
    double ring = 2.2;
    float[] depth = Curve.settle(1.3, 0.15, 0.16).sample(Wave.lengthOf(ring));
    float[] samples = new float[depth.length];
    for (int i = 0; i < samples.length; i++) {
      double phase = 2 * Math.PI * hertz * i / Wave.RATE;
      samples[i] = (float) Math.sin(phase + depth[i] * Math.sin(3 * phase));
    }
    return new Wave(samples)
        .lowPass(5000)
        .shaped(Curve.strike(0.004, ring))
        .plus(Wave.ping(hertz + 1.3, ring), 0.25);
  }

  /** A round tone that slides into its note, and sways when it is held. */
  public static Wave lead(double hertz, double held) {
    double release = 0.25;
    double seconds = held + release;
    Curve pitch = Curve.settle(hertz * 0.985, hertz, 0.03).times(Curve.wobble(5, 0.004, 0.6));
    return Oscillator.TRIANGLE
        .play(seconds, pitch)
        .plus(Oscillator.SAW.play(seconds, pitch), 0.5)
        .lowPass(hertz * 3.5)
        .shaped(Curve.adsr(0.03, 0.4, 0.65, held, release));
  }

  /** For arpeggios: the filter shuts as soon as the note has sounded. */
  public static Wave pluck(double hertz, double held) {
    double ring = 0.6;
    return Oscillator.SQUARE
        .play(ring, hertz)
        .plus(Oscillator.SAW.play(ring, hertz * 1.003), 0.8)
        .lowPass(Curve.settle(hertz * 6, hertz * 1.3, 0.06), 1.1)
        .shaped(Curve.strike(0.004, ring));
  }

  /** A sine, with enough of a saw for a small speaker to follow it. */
  public static Wave bass(double hertz, double held) {
    double release = 0.08;
    double seconds = held + release;
    return Oscillator.SAW
        .play(seconds, hertz)
        .lowPass(Curve.settle(700, 300, 0.12), 1)
        .plus(Oscillator.SINE.play(seconds, hertz), 0.25)
        .shaped(Curve.adsr(0.012, 0.5, 0.55, held, release));
  }

  public static Wave kick() {
    return Wave.thump(150, 56, 0.28).driven(1.3);
  }

  public static Wave rim() {
    return Wave.ping(440, 0.06)
        .plus(Wave.ping(1320, 0.03), 0.5)
        .plus(Wave.burst(2400, 0.9, 0.09, 61), 1.2)
        .lowPass(6000);
  }

  /** An instrument through a delay: two repeats, each softer and duller than the last. */
  public static Instrument echoed(Instrument instrument, double delay) {
    return (hertz, held) -> {
      Wave note = instrument.play(hertz, held);
      return note.plus(note.lowPass(2200), 0.3, delay).plus(note.lowPass(1200), 0.12, 2 * delay);
    };
  }
}
