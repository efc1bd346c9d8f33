package toybench.assets.sound.synth;

/** A room: eight damped delay lines that feed one another, behind two that smear the input. */
final class Reverb {
  /** Primes, so that no two echoes keep falling together. */
  private static final int[] LINE_LENGTHS = {1013, 1223, 1459, 1693, 1949, 2207, 2503, 2833};

  private static final int[] SMEAR_LENGTHS = {211, 563};
  private static final float SMEAR = 0.62f;
  private static final float BRIGHTNESS = 0.6f;
  private static final float LEVEL = 0.65f;

  private Reverb() {}

  /** Adds the echoes of {@code send}, which are 60 dB down after {@code ring} seconds. */
  static void addTo(float[] left, float[] right, Wave send, double ring) {
    // Bass in a room is only mud.
    float[] input = send.highPass(180).samples();
    for (int length : SMEAR_LENGTHS) {
      smear(input, length);
    }
    int count = LINE_LENGTHS.length;
    float[][] lines = new float[count][];
    float[] loss = new float[count];
    for (int n = 0; n < count; n++) {
      lines[n] = new float[LINE_LENGTHS[n]];
      loss[n] = (float) Wave.gainOf(-60.0 * LINE_LENGTHS[n] / Wave.lengthOf(ring));
    }
    int[] slots = new int[count];
    float[] echoes = new float[count];
    for (int i = 0; i < input.length; i++) {
      float sum = 0;
      for (int n = 0; n < count; n++) {
        echoes[n] += BRIGHTNESS * (lines[n][slots[n]] * loss[n] - echoes[n]);
        sum += echoes[n];
      }
      // A Householder reflection shares the echoes out without gaining or losing energy.
      for (int n = 0; n < count; n++) {
        lines[n][slots[n]] = input[i] + echoes[(n + 1) % count] - sum * 2 / count;
        slots[n] = slots[n] + 1 == lines[n].length ? 0 : slots[n] + 1;
      }
      left[i] += (echoes[0] - echoes[2] + echoes[5] - echoes[7]) * LEVEL;
      right[i] += (echoes[1] - echoes[3] + echoes[4] - echoes[6]) * LEVEL;
    }
  }

  /** An all-pass delay, in place. */
  private static void smear(float[] samples, int length) {
    float[] line = new float[length];
    for (int i = 0; i < samples.length; i++) {
      float delayed = line[i % length];
      float fed = samples[i] + SMEAR * delayed;
      line[i % length] = fed;
      samples[i] = delayed - SMEAR * fed;
    }
  }
}
