package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/** Electronic voices that squelch and talk. Each is an {@link Instrument}. */
public final class Funk {
  private static final double RELEASE = 0.04;

  private Funk() {}

  /** A whistling filter snaps shut on each note: "bow". */
  public static Wave squelchBass(double hertz, double held) {
    double seconds = held + RELEASE;
    return Oscillator.SAW
        .play(seconds, hertz)
        .plus(Oscillator.SQUARE.play(seconds, hertz), 0.4)
        .lowPass(Curve.through(0, 500, 0.02, 1900, 0.14, 330), 4)
        .plus(Oscillator.SINE.play(seconds, hertz), 0.5)
        .driven(1.3)
        .shaped(Curve.adsr(0.005, 0.2, 0.7, held, RELEASE));
  }

  /** A hammered string through a wah pedal. */
  public static Wave clavinet(double hertz, double held) {
    Wave string = Strings.pluck(hertz, 0.7, 20);
    return string
        .bandPass(Curve.through(0, 800, 0.04, 2400, 0.2, 900), 2.5)
        .plus(string, 0.12)
        .shaped(Curve.through(held, 1, held + RELEASE, 0));
  }

  /** A synthesiser piped into a mouth, which says "wow" on each note. */
  public static Wave talkBox(double hertz, double held) {
    double seconds = held + RELEASE;
    Curve pitch = Curve.settle(0.88, 1, 0.018).times(Curve.wobble(6, 0.015, 0.3)).times(hertz);
    Wave buzz = Oscillator.SAW.play(seconds, pitch);
    return Vowel.OO
        .toward(Vowel.AH, Curve.through(0, 0, 0.06, 1, 0.45, 0.2), buzz)
        .plus(buzz.lowPass(3500), 0.2)
        .shaped(Curve.adsr(0.01, 0.2, 0.8, held, RELEASE));
  }

  public static Wave cowbell(double hertz, double held) {
    double ring = 0.3;
    return Oscillator.SQUARE
        .play(ring, hertz)
        .plus(Oscillator.SQUARE.play(ring, hertz * 1.48), 1)
        .bandPass(hertz * 2, 1.5)
        .shaped(Curve.strike(0.001, ring));
  }
}
