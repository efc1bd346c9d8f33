package toybench.ui.sound;

import org.jspecify.annotations.Nullable;

/** One reusable place in the mix: idle, or playing a sound. */
final class Voice {
  private final boolean looped;
  private final Ramp fade = new Ramp(0);
  private @Nullable Sound sound;
  private long order;
  private double position;
  private double pitch;
  private float left;
  private float right;
  private boolean heard;
  private boolean stopping;

  Voice(boolean looped) {
    this.looped = looped;
  }

  void start(Sound sound, long order, double gain, double pitch, double pan) {
    this.sound = sound;
    this.order = order;
    this.pitch = pitch;
    // Constant power, scaled so that a centred sound keeps its baked level.
    left = (float) (gain * Math.sqrt(1 - pan));
    right = (float) (gain * Math.sqrt(1 + pan));
    position = 0;
    heard = false;
    stopping = false;
    fade.moveTo(1, 0);
  }

  void fadeIn(double seconds) {
    fade.moveTo(0, 0);
    fade.moveTo(1, seconds);
  }

  /** Fades out. A voice that nobody has heard is freed at once, so it needs no device to end. */
  void stop(double seconds) {
    stopping = true;
    fade.moveTo(0, seconds);
    if (!heard) {
      sound = null;
    }
  }

  boolean isIdle() {
    return sound == null;
  }

  /** Whether it has a sound and has not been told to stop. */
  boolean isPlaying() {
    return sound != null && !stopping;
  }

  boolean holds(Sound other) {
    return other.equals(sound);
  }

  boolean holdsBank(String bank) {
    return sound != null && sound.id().bank().equals(bank);
  }

  /** Lower for a voice that started earlier. */
  long order() {
    return order;
  }

  /** Adds the next frames to a stereo buffer. A sound that is still loading waits for them. */
  void addTo(float[] stereo, int frames) {
    Samples samples = sound == null ? null : sound.samples();
    if (samples == null || !samples.reaches(position + pitch * frames)) {
      return;
    }
    heard = true;
    int length = samples.frames();
    for (int frame = 0; frame < frames && position < length; frame++) {
      float level = fade.next();
      stereo[2 * frame] += samples.at(position, 0, looped) * left * level;
      stereo[2 * frame + 1] += samples.at(position, 1, looped) * right * level;
      position += pitch;
      if (looped && position >= length) {
        position %= length;
      }
    }
    if (position >= length || (stopping && fade.value() == 0)) {
      sound = null;
    }
  }
}
