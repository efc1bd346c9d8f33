package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/**
 * Brass and other things that are blown. Each method that takes a pitch and a length is an {@link
 * Instrument}.
 */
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

  /**
   * A trombone behind a plunger, which opens once for a short note and flaps through a long one.
   */
  public static Wave plungerTrombone(double hertz, double held) {
    double seconds = held + RELEASE;
    Curve flap = Curve.wobble(6.5, 0.3, 0.5);
    Curve slide = Curve.through(0, 0.97, 0.05, 1, 0.4, 1, 1.2, 0.95);
    Curve plunger = Curve.through(0, 380, 0.12, 1250, 0.3, 900).times(flap);
    Wave lips =
        Oscillator.SAW.play(seconds, slide.times(Curve.wobble(6.5, 0.022, 0.5)).times(hertz));
    return lips.lowPass(plunger, 3)
        .plus(lips.lowPass(2600), 0.2)
        .shaped(Curve.adsr(0.035, 0.4, 0.7, held, RELEASE));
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

  /** A hummed "doo" that rattles a paper skin. */
  public static Wave kazoo(double hertz, double held) {
    double seconds = held + RELEASE;
    Curve pitch = Curve.settle(0.9, 1, 0.02).times(Curve.wobble(6.2, 0.014, 0.25)).times(hertz);
    Wave hum =
        Oscillator.SAW
            .play(seconds, pitch)
            .plus(Wave.noise(seconds, (long) hertz).bandPass(2400, 1.5), 0.12);
    return hum.bandPass(Curve.settle(600, 1050, 0.04), 2.5)
        .plus(hum.bandPass(2300, 4), 1.3)
        .plus(hum, 0.22)
        .lowPass(5200)
        .shaped(Curve.adsr(0.014, 0.08, 0.75, held, RELEASE));
  }

  /** A reed on a straight pipe, which has little but odd harmonics and so sounds hollow. */
  public static Wave clarinet(double hertz, double held) {
    double seconds = held + RELEASE;
    Curve pitch = Curve.settle(0.98, 1, 0.02).times(Curve.wobble(5, 0.004, 0.4)).times(hertz);
    Curve cutoff = Curve.adsr(0.05, 0.2, 0.75, held, RELEASE).times(1100 + 2 * hertz).plus(hertz);
    return Oscillator.SQUARE
        .play(seconds, pitch)
        .plus(Oscillator.SINE.play(seconds, pitch.times(2)), 0.07)
        .plus(Wave.noise(seconds, (long) hertz).bandPass(1800, 1), 0.06)
        .lowPass(cutoff, 0.8)
        .shaped(Curve.adsr(0.025, 0.15, 0.8, held, RELEASE));
  }

  /** A double reed, whose weak fundamental and nasal band near 500 Hz make it the band's comic. */
  public static Wave bassoon(double hertz, double held) {
    double seconds = held + RELEASE;
    Curve pitch = Curve.settle(0.98, 1, 0.015).times(Curve.wobble(5, 0.004, 0.4)).times(hertz);
    Wave reed = Oscillator.SAW.play(seconds, pitch);
    return reed.bandPass(480, 2.2)
        .plus(reed.bandPass(1150, 4), 0.6)
        .plus(reed, 0.18)
        .lowPass(2600)
        .shaped(Curve.adsr(0.018, 0.1, 0.7, held, RELEASE));
  }

  /** A whistle with a piston, drawn from one pitch to another. */
  public static Wave slideWhistle(double fromHertz, double toHertz, double seconds) {
    Curve pitch =
        Curve.through(0, fromHertz, seconds, toHertz).times(Curve.wobble(9, 0.012, seconds));
    return Oscillator.SINE
        .play(seconds, pitch)
        .plus(Oscillator.SINE.play(seconds, pitch.times(3)), 0.06)
        .plus(Wave.noise(seconds, (long) fromHertz).bandPass(pitch, 10), 0.7)
        .shaped(Curve.through(0, 0, 0.025, 0.8, seconds * 0.8, 1, seconds, 0));
  }

  /** A wooden flute: few harmonics, a chiff as the note speaks, and breath all through it. */
  public static Wave flute(double hertz, double held) {
    double seconds = held + 2 * RELEASE;
    Curve pitch = Curve.settle(0.988, 1, 0.03).times(Curve.wobble(5.1, 0.006, 0.55)).times(hertz);
    return Oscillator.TRIANGLE
        .play(seconds, pitch)
        .plus(Oscillator.SINE.play(seconds, pitch.times(2)), 0.22)
        .plus(Wave.noise(seconds, (long) hertz).bandPass(pitch.times(2), 3), 0.13)
        .plus(Wave.burst(hertz * 3, 2, 0.12, (long) hertz), 0.5)
        .lowPass(5500)
        .shaped(Curve.adsr(0.04, 0.5, 0.75, held, 2 * RELEASE).times(Curve.wobble(5.1, 0.1, 0.55)));
  }

  /** A French horn, which swells slowly and is dark because its bell faces away. */
  public static Wave horn(double hertz, double held) {
    return brass(hertz, held, 0.055, 500 + 2.2 * hertz).boost(450, 1, 0.8);
  }

  /** Air that sweeps through three pitches, loudest at the second. */
  public static Wave whoosh(double seconds, double from, double through, double to) {
    double middle = seconds * 0.3;
    return Wave.noise(seconds, (long) from)
        .bandPass(Curve.through(0, from, middle, through, seconds, to), 1.8)
        .lowPass(7000)
        .shaped(Curve.through(0, 0, middle, 1, seconds * 0.6, 0.35, seconds, 0));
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
