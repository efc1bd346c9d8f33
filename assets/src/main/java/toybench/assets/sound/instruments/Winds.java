package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/** Brass and other things that are blown. Each method is an {@link Instrument}. */
public final class Winds {
  private static final double RELEASE = 0.07;

  private Winds() {}

  public static Wave trumpet(double hertz, double held) {
    return brass(hertz, held, 0.022, 2400 + 3.5 * hertz).boost(1300, 1.4, 1.1).highPass(200);
  }

  /** A trumpet with a plunger that opens on each note: "wah". */
  public static Wave mutedTrumpet(double hertz, double held) {
    Curve plunger = Curve.through(0, 650, 0.13, 1700, 0.6, 1100);
    Wave open = brass(hertz, held, 0.025, 3800);
    return open.bandPass(plunger, 2.5).plus(open, 0.12);
  }

  public static Wave trombone(double hertz, double held) {
    return brass(hertz, held, 0.028, 1300 + 4 * hertz).boost(600, 1.2, 1);
  }

  public static Wave tuba(double hertz, double held) {
    return brass(hertz, held, 0.024, 420 + 4.5 * hertz).boost(260, 1, 0.9).driven(1.2);
  }

  /** Somebody whistling. */
  public static Wave whistle(double hertz, double held) {
    double seconds = held + RELEASE;
    Curve pitch = Curve.settle(0.93, 1, 0.022).times(Curve.wobble(5.8, 0.011, 0.3)).times(hertz);
    return Oscillator.SINE
        .play(seconds, pitch)
        .plus(Oscillator.SINE.play(seconds, pitch.times(2)), 0.05)
        .plus(Wave.noise(seconds, (long) hertz).bandPass(pitch, 14), 0.6)
        .shaped(Curve.adsr(0.03, 0.3, 0.75, held, RELEASE));
  }

  /** What makes brass: the lips scoop up to the note, and the tone brightens with the breath. */
  private static Wave brass(double hertz, double held, double attack, double brightness) {
    double seconds = held + RELEASE;
    Curve pitch = Curve.settle(0.955, 1, 0.016).times(Curve.wobble(5.4, 0.005, 0.45)).times(hertz);
    Curve breath = Curve.adsr(attack, 0.09, 0.68, held, RELEASE);
    Curve cutoff = Curve.adsr(attack * 1.8, 0.11, 0.6, held, RELEASE).times(brightness).plus(hertz);
    return Oscillator.SAW
        .play(seconds, pitch)
        .plus(Oscillator.SAW.play(seconds, pitch.times(1.004)), 0.35)
        .plus(Wave.burst(1800, 0.8, 0.06, (long) hertz), 0.5)
        .lowPass(cutoff, 1)
        .shaped(breath);
  }
}
