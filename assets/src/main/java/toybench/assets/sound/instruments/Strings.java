package toybench.assets.sound.instruments;

import toybench.assets.sound.synth.Curve;
import toybench.assets.sound.synth.Wave;

/** Plucked strings. Each method that takes a pitch and a length is an {@link Instrument}. */
public final class Strings {
  private static final double DAMPING_SECONDS = 0.09;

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
