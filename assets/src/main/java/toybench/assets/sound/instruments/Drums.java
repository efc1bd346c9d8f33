package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/** A kit. The tom and hand drum are tuned {@link Instrument}s; the rest have one sound each. */
public final class Drums {
  private static final double[] CYMBAL_HERTZ = {317, 433, 571, 677, 829, 1061};

  private Drums() {}

  public static Wave kick() {
    return Wave.thump(170, 52, 0.34).plus(Wave.burst(2200, 0.8, 0.02, 1), 0.35).driven(1.8);
  }

  public static Wave tom(double hertz, double held) {
    return Wave.thump(hertz * 1.6, hertz, 0.6)
        .plus(Wave.thump(hertz * 2.4, hertz * 1.59, 0.28), 0.45)
        .plus(Wave.burst(900, 0.7, 0.08, (long) hertz), 1)
        .driven(1.5);
  }

  /** A small skin, and the slap of the fingers on it. */
  public static Wave handDrum(double hertz, double held) {
    return Wave.thump(hertz * 1.25, hertz, 0.26)
        .plus(Wave.ping(hertz * 1.59, 0.11), 0.35)
        .plus(Wave.ping(hertz * 2.14, 0.07), 0.25)
        .plus(Wave.burst(1700, 1, 0.03, (long) hertz), 0.7);
  }

  public static Wave snare() {
    return Wave.thump(260, 185, 0.16)
        .plus(Wave.ping(335, 0.1), 0.4)
        .plus(Wave.burst(3400, 0.45, 0.27, 2), 1.9)
        .driven(1.3)
        .lowPass(10_000);
  }

  /** Three pairs of hands, not quite together. */
  public static Wave clap() {
    return Wave.burst(1300, 1.4, 0.03, 6)
        .plus(Wave.burst(1500, 1.4, 0.03, 7), 0.9, 0.009)
        .plus(Wave.burst(1400, 1, 0.17, 8), 1, 0.019)
        .driven(4)
        .lowPass(7000);
  }

  /** A wire brush on the snare. */
  public static Wave brush() {
    return Wave.noise(0.3, 3)
        .bandPass(3800, 0.6)
        .lowPass(9000)
        .shaped(Curve.strike(0.012, 0.28))
        .plus(Wave.ping(190, 0.1), 0.12);
  }

  public static Wave shaker() {
    return Wave.noise(0.11, 4).bandPass(7000, 1.6).shaped(Curve.strike(0.014, 0.09));
  }

  public static Wave hat() {
    return metal(0.1).highPass(6500).shaped(Curve.strike(0.001, 0.1));
  }

  public static Wave crash() {
    return metal(2)
        .highPass(2800)
        .lowPass(Curve.settle(13_000, 5000, 0.8), 0.7)
        .shaped(Curve.strike(0.003, 2.3));
  }

  /** Square waves at unrelated pitches: their harmonics crowd together as a cymbal's modes do. */
  private static Wave metal(double seconds) {
    Wave metal = Wave.noise(seconds, 5);
    for (double hertz : CYMBAL_HERTZ) {
      metal = metal.plus(Oscillator.SQUARE.play(seconds, hertz), 0.5);
    }
    return metal;
  }
}
