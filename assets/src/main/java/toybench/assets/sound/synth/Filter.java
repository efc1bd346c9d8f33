package toybench.assets.sound.synth;

/** A two-pole state-variable filter, which stays stable however fast its cutoff moves. */
enum Filter {
  LOW_PASS,
  BAND_PASS,
  HIGH_PASS;

  private static final int RETUNE_EVERY = 16;

  float[] apply(float[] input, Curve hertz, double resonance) {
    float[] output = new float[input.length];
    double damping = 1 / resonance;
    double bandState = 0;
    double lowState = 0;
    for (int start = 0; start < input.length; start += RETUNE_EVERY) {
      double cutoff = Math.clamp(hertz.at(start / (double) Wave.RATE), 5, 20_000);
      double rate = Math.tan(Math.PI * cutoff / Wave.RATE);
      double scale = 1 / (1 + rate * (rate + damping));
      for (int i = start; i < Math.min(start + RETUNE_EVERY, input.length); i++) {
        double high = (input[i] - (rate + damping) * bandState - lowState) * scale;
        double band = bandState + rate * high;
        double low = lowState + rate * band;
        bandState = band + rate * high;
        lowState = low + rate * band;
        output[i] = (float) (this == LOW_PASS ? low : this == HIGH_PASS ? high : band * damping);
      }
    }
    return output;
  }
}
