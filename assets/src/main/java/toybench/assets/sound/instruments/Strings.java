package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Oscillator;
import toybench.assets.sound.synth.Wave;

/**
 * Plucked and bowed strings. Each method that takes a pitch and a length is an {@link Instrument}.
 */
public final class Strings {
  private static final double DAMPING_SECONDS = 0.09;
  private static final double PALM_MUTE_SECONDS = 0.16;

  private Strings() {}

  /** Two violins, not quite together, plucked with the finger. */
  public static Wave pizzicato(double hertz, double held) {
    return pluck(hertz, 0.55, 3.5)
        .plus(pluck(hertz * 1.004, 0.45, 3), 0.6, 0.009)
        .boost(480, 1.5, 0.8)
        .shaped(damped(held + 0.12));
  }

  public static Wave ukulele(double hertz, double held) {
    return pluck(hertz, 1.3, 6).boost(330, 2, 0.6).shaped(damped(held));
  }

  public static Wave doubleBass(double hertz, double held) {
    return pluck(hertz, 1.7, 5).boost(190, 1.2, 0.7).shaped(damped(held));
  }

  /** An electric bass, thumbed so hard that the string slaps the frets. */
  public static Wave slapBass(double hertz, double held) {
    return pluck(hertz, 1.1, 16)
        .boost(1100, 1.2, 1.4)
        .plus(Wave.ping(hertz, 0.9), 0.4)
        .plus(Wave.burst(2300, 1.5, 0.025, (long) hertz), 0.9)
        .driven(1.5)
        .shaped(damped(held * 0.8));
  }

  /** Nothing damps a harp's string, so its notes run together. */
  public static Wave harp(double hertz, double held) {
    double ring = Math.clamp(42 / Math.sqrt(hertz), 1.2, 2.8);
    return pluck(hertz, ring, 4).plus(Wave.ping(hertz, ring), 0.12);
  }

  /** Nylon strings, and the two lowest resonances of the box. */
  public static Wave guitar(double hertz, double held) {
    return pluck(hertz, 2, 9).boost(110, 2, 0.5).boost(220, 2, 0.6).shaped(damped(held + 0.2));
  }

  /** Bent up to the note, through an overdriven amplifier whose speaker takes off the fizz. */
  public static Wave electricGuitar(double hertz, double held) {
    double seconds = held + DAMPING_SECONDS;
    Curve pitch = Curve.settle(0.96, 1, 0.025).times(Curve.wobble(5.8, 0.012, 0.5)).times(hertz);
    return Oscillator.SAW
        .play(seconds, pitch)
        .lowPass(1800)
        .shaped(Curve.strike(0.002, 3))
        .plus(pluck(hertz, seconds, 10), 0.8)
        .driven(9)
        .boost(1900, 1.2, 0.9)
        .lowPass(4200)
        .lowPass(5500)
        .highPass(hertz / 2)
        .shaped(damped(held));
  }

  /**
   * A root, its fifth and its octave, which go through one amplifier together and so growl. A short
   * note is muted with the palm.
   */
  public static Wave powerChord(double hertz, double held) {
    boolean muted = held < PALM_MUTE_SECONDS;
    double ring = muted ? 0.45 : 3;
    double brightness = muted ? 5 : 18;
    return pluck(hertz, ring, brightness)
        .plus(pluck(hertz * 1.498, ring, brightness), 0.8, 0.003)
        .plus(pluck(hertz * 2.003, ring, brightness), 0.5, 0.006)
        .boost(800, 0.7, 2)
        .driven(muted ? 14 : 32)
        .boost(2300, 1, 1.6)
        .boost(130, 1.2, 0.5)
        .lowPass(4400)
        .lowPass(5600)
        .highPass(75)
        .shaped(damped(muted ? held * 0.6 : held));
  }

  /** The mariachi's small, round-backed guitar: bright, dry and strummed with the nails. */
  public static Wave vihuela(double hertz, double held) {
    // Each string of a chord is reached a little later than the one below.
    double reached = Math.min(0.02, hertz / 30_000);
    Wave string =
        pluck(hertz, 0.8, 13).boost(420, 2, 0.7).plus(Wave.burst(3200, 1, 0.02, (long) hertz), 0.5);
    return Wave.SILENCE.plus(string.shaped(damped(held * 0.7)), 1, reached);
  }

  /** A section of bows, no two alike in tuning or vibrato. A short note is bitten, not swelled. */
  public static Wave bowed(double hertz, double held) {
    double release = Math.min(0.35, held);
    double seconds = held + release;
    Wave section = Wave.SILENCE;
    for (int desk = -2; desk <= 2; desk++) {
      Curve pitch = Curve.wobble(5.4 + 0.37 * desk, 0.005, 0.3).times(hertz * (1 + 0.0021 * desk));
      Wave bow = Oscillator.SAW.play(seconds, pitch);
      section = section.plus(bow, desk == 0 ? 1 : 0.45, 0.0013 * (desk + 2));
    }
    return section
        .boost(480, 1.5, 0.5)
        .lowPass(Math.min(5000, 1400 + 3.5 * hertz))
        .shaped(Curve.adsr(Math.min(0.2, held / 6), 1, 0.9, held, release));
  }

  /**
   * A Karplus-Strong string: a shape goes round a delay one cycle long, and softens on each trip.
   *
   * @param ring the seconds until it is 60 dB down
   * @param brightness the harmonic above which the pluck grows dull
   */
  public static Wave pluck(double hertz, double ring, double brightness) {
    // Averaging two samples delays by half of one; an all-pass filter adds the last fraction.
    double period = Wave.RATE / hertz - 0.5;
    int whole = (int) (period - 0.2);
    double tuning = (1 - (period - whole)) / (1 + (period - whole));
    double loss = Wave.gainOf(-60 / (ring * hertz));
    float[] string = new float[Wave.lengthOf(ring)];
    double lastIn = 0;
    double lastOut = 0;
    for (int i = 0; i < string.length; i++) {
      if (i <= whole) {
        // Plucked a fifth of the way along, a string pulls on its bridge in an uneven square wave.
        string[i] = i < whole / 5.0 ? 0.8f : -0.2f;
      } else {
        double in = loss * (string[i - whole] + string[i - whole - 1]) / 2;
        lastOut = tuning * (in - lastOut) + lastIn;
        lastIn = in;
        string[i] = (float) lastOut;
      }
    }
    Curve cutoff = Curve.settle(2 * brightness, brightness / 2, ring / 10).times(hertz);
    return new Wave(string)
        .lowPass(cutoff, 0.7)
        .highPass(hertz / 3)
        .shaped(Curve.through(0, 0, 0.002, 1));
  }

  private static Curve damped(double held) {
    return Curve.through(held, 1, held + DAMPING_SECONDS, 0);
  }
}
