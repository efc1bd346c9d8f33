package toybench.assets.sound.synth;

/** Waveforms, summed from only those harmonics that can be heard, so that none aliases. */
public enum Oscillator {
  SINE,
  TRIANGLE,
  SQUARE,
  SAW;

  private static final int CYCLE = 4096;
  private static final int MAX_HARMONICS = 200;
  private static final double TOP_HERTZ = 18_000;
  private static final float[] SINES = new float[CYCLE];

  static {
    for (int i = 0; i < CYCLE; i++) {
      SINES[i] = (float) Math.sin(2 * Math.PI * i / CYCLE);
    }
  }

  public Wave play(double seconds, double hertz) {
    return play(seconds, Curve.constant(hertz));
  }

  public Wave play(double seconds, Curve hertz) {
    float[] pitch = hertz.sample(Wave.lengthOf(seconds));
    float highest = 1;
    for (float value : pitch) {
      highest = Math.max(highest, value);
    }
    float[] cycle = cycle(Math.min(MAX_HARMONICS, (int) (TOP_HERTZ / highest)));
    float[] samples = new float[pitch.length];
    double phase = 0;
    for (int i = 0; i < samples.length; i++) {
      int index = (int) phase;
      float from = cycle[index];
      samples[i] = from + (cycle[(index + 1) % CYCLE] - from) * (float) (phase - index);
      phase += Math.clamp(pitch[i], 0, TOP_HERTZ) * CYCLE / Wave.RATE;
      if (phase >= CYCLE) {
        phase -= CYCLE;
      }
    }
    return new Wave(samples);
  }

  private float[] cycle(int harmonics) {
    float[] cycle = new float[CYCLE];
    for (int harmonic = 1; harmonic <= harmonics; harmonic++) {
      float level = level(harmonic);
      for (int i = 0; level != 0 && i < CYCLE; i++) {
        cycle[i] += level * SINES[i * harmonic % CYCLE];
      }
    }
    return cycle;
  }

  private float level(int harmonic) {
    boolean odd = harmonic % 2 == 1;
    return switch (this) {
      case SINE -> harmonic == 1 ? 1 : 0;
      case TRIANGLE -> odd ? (harmonic % 4 == 1 ? 0.8f : -0.8f) / (harmonic * harmonic) : 0;
      case SQUARE -> odd ? 1f / harmonic : 0;
      case SAW -> 0.55f / harmonic;
    };
  }
}
