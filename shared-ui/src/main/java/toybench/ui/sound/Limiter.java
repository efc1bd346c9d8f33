package toybench.ui.sound;

/**
 * Keeps the mix under full scale. It delays the sound by 1.5 ms, so that the gain has slid down by
 * the time a peak comes out, and no wave loses its top.
 */
final class Limiter {
  static final int DELAY_FRAMES = 64;

  private static final float CEILING = 0.95f;

  /** Longer than a cycle of the lowest bass, which a quicker gain would bend. */
  private static final int HOLD_FRAMES = Mixer.RATE / 40;

  /** A frame's recovery: 38 dB a second, and under 1% over the delay. */
  private static final float RELEASE = 1.0001f;

  private final float[] delayed = new float[2 * DELAY_FRAMES];
  private int slot;
  private float gain = 1;
  private float target = 1;
  private float fall;
  private int hold;

  void apply(float[] stereo) {
    for (int i = 0; i + 1 < stereo.length; i += 2) {
      float left = stereo[i];
      float right = stereo[i + 1];
      follow(Math.max(Math.abs(left), Math.abs(right)));
      stereo[i] = delayed[slot] * gain;
      stereo[i + 1] = delayed[slot + 1] * gain;
      delayed[slot] = left;
      delayed[slot + 1] = right;
      slot = (slot + 2) % delayed.length;
    }
  }

  private void follow(float peak) {
    if (peak * target > CEILING) {
      target = CEILING / peak;
      fall = Math.max(fall, (gain - target) / DELAY_FRAMES);
      hold = HOLD_FRAMES;
    } else if (hold > 0) {
      hold--;
    } else {
      target = Math.min(1, target * RELEASE);
    }
    gain = Math.max(target, gain - fall);
    if (gain == target) {
      fall = 0;
    }
  }
}
