package toybench.assets.sound.synth;

import java.util.Arrays;
import java.util.Random;

/** A mono sound. Every operation returns a new one, so a recipe reads as a chain. */
public record Wave(float[] samples) {
  public static final int RATE = 44_100;
  public static final Wave SILENCE = new Wave(new float[0]);

  private static final double FLAT = Math.sqrt(0.5);
  private static final double LOUDNESS_SECONDS = 0.1;
  private static final double END_FADE_SECONDS = 0.006;

  public static int lengthOf(double seconds) {
    return (int) Math.round(seconds * RATE);
  }

  public static double gainOf(double decibels) {
    return Math.pow(10, decibels / 20);
  }

  /** White noise, the same for the same seed. */
  public static Wave noise(double seconds, long seed) {
    Random random = new Random(seed);
    float[] samples = new float[lengthOf(seconds)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = 2 * random.nextFloat() - 1;
    }
    return new Wave(samples);
  }

  /** A sine that is struck and rings out: one mode of a bar, a bell or a block. */
  public static Wave ping(double hertz, double ring) {
    return Oscillator.SINE.play(ring, hertz).shaped(Curve.strike(0.001, ring));
  }

  /** A sine that falls in pitch as it dies: a drum's skin, or anything heavy landing. */
  public static Wave thump(double fromHertz, double toHertz, double ring) {
    return Oscillator.SINE
        .play(ring, Curve.settle(fromHertz, toHertz, ring / 12))
        .shaped(Curve.strike(0.002, ring));
  }

  /** A band of noise that is struck and dies: a stick, a crack or a splash. */
  public static Wave burst(double hertz, double resonance, double ring, long seed) {
    return noise(ring, seed).bandPass(hertz, resonance).shaped(Curve.strike(0.001, ring));
  }

  /** Multiplies by an envelope. The very end is faded too, so that a cut tail cannot click. */
  public Wave shaped(Curve envelope) {
    float[] shaped = envelope.sample(samples.length);
    float fade = lengthOf(END_FADE_SECONDS);
    for (int i = 0; i < shaped.length; i++) {
      shaped[i] *= samples[i] * Math.min(1, (shaped.length - 1 - i) / fade);
    }
    return new Wave(shaped);
  }

  public Wave times(double gain) {
    return SILENCE.plus(this, gain);
  }

  public Wave plus(Wave other, double gain) {
    return plus(other, gain, 0);
  }

  /** Mixes in another sound that starts {@code delay} seconds in, growing to hold it. */
  public Wave plus(Wave other, double gain, double delay) {
    int start = lengthOf(delay);
    float[] sum = Arrays.copyOf(samples, Math.max(samples.length, start + other.samples.length));
    other.addTo(sum, start, gain);
    return new Wave(sum);
  }

  public Wave lowPass(double hertz) {
    return lowPass(Curve.constant(hertz), FLAT);
  }

  /** A resonance of 0.7 is flat, and one of 5 whistles. */
  public Wave lowPass(Curve hertz, double resonance) {
    return new Wave(Filter.LOW_PASS.apply(samples, hertz, resonance));
  }

  public Wave highPass(double hertz) {
    return new Wave(Filter.HIGH_PASS.apply(samples, Curve.constant(hertz), FLAT));
  }

  public Wave bandPass(double hertz, double resonance) {
    return bandPass(Curve.constant(hertz), resonance);
  }

  public Wave bandPass(Curve hertz, double resonance) {
    return new Wave(Filter.BAND_PASS.apply(samples, hertz, resonance));
  }

  /** Lifts one band, as the body of an instrument does. */
  public Wave boost(double hertz, double resonance, double gain) {
    return plus(bandPass(hertz, resonance), gain);
  }

  /**
   * Rounds off the peaks: 1 warms, 5 distorts. The harmonics that it adds let a small speaker
   * suggest a bass that it cannot play.
   */
  public Wave driven(double amount) {
    float[] driven = new float[samples.length];
    for (int i = 0; i < driven.length; i++) {
      double level = samples[i] * amount;
      driven[i] = (float) (level / Math.sqrt(1 + level * level));
    }
    return new Wave(driven);
  }

  /**
   * The RMS level of the loudest tenth of a second, weighted roughly as the ear is: less for deep
   * bass, more for treble.
   */
  public double loudness() {
    float[] heard = highPass(90).boost(4000, 0.4, 0.6).samples;
    int window = lengthOf(LOUDNESS_SECONDS);
    double energy = 0;
    double most = 0;
    for (int i = 0; i < heard.length; i++) {
      energy += heard[i] * heard[i] - (i < window ? 0 : heard[i - window] * heard[i - window]);
      most = Math.max(most, energy);
    }
    return Math.sqrt(most / window);
  }

  /** Scales to a {@link #loudness}, in decibels from full scale. */
  public Wave atLoudness(double decibels) {
    double loudness = loudness();
    return loudness == 0 ? this : times(gainOf(decibels) / loudness);
  }

  void addTo(float[] target, int start, double gain) {
    for (int i = 0; i < samples.length; i++) {
      target[start + i] += samples[i] * (float) gain;
    }
  }
}
