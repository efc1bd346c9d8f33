package toybench.ui.sound;

import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A fixed pool of voices under one volume. */
final class Bus {
  /** The most frames that one call of {@link #addTo} takes. */
  static final int BLOCK = 256;

  private final Voice[] voices;
  private final float[] block = new float[2 * BLOCK];
  private final Ramp volume = new Ramp(1);

  Bus(int size, boolean looped) {
    voices = new Voice[size];
    Arrays.setAll(voices, _ -> new Voice(looped));
  }

  Ramp volume() {
    return volume;
  }

  /** The earliest started of the voices that match. */
  @Nullable Voice oldest(Predicate<Voice> which) {
    Voice oldest = null;
    for (Voice voice : voices) {
      if (which.test(voice) && (oldest == null || voice.order() < oldest.order())) {
        oldest = voice;
      }
    }
    return oldest;
  }

  int count(Predicate<Voice> which) {
    int count = 0;
    for (Voice voice : voices) {
      count += which.test(voice) ? 1 : 0;
    }
    return count;
  }

  void stop(Predicate<Voice> which, double seconds) {
    for (Voice voice : voices) {
      if (which.test(voice)) {
        voice.stop(seconds);
      }
    }
  }

  void addTo(float[] stereo, int firstFrame, int frames) {
    Arrays.fill(block, 0);
    for (Voice voice : voices) {
      voice.addTo(block, frames);
    }
    for (int frame = 0; frame < frames; frame++) {
      float gain = volume.next();
      stereo[2 * (firstFrame + frame)] += block[2 * frame] * gain;
      stereo[2 * (firstFrame + frame) + 1] += block[2 * frame + 1] * gain;
    }
  }
}
