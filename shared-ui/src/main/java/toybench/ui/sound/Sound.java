package toybench.ui.sound;

import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A sound that has been asked for. Its samples arrive as the loader decodes them. */
final class Sound {
  /** A second play within this many frames counts as a repeat. */
  private static final long REPEAT_FRAMES = 2L * Mixer.RATE;

  private final SoundId id;
  private final AtomicBoolean claimed = new AtomicBoolean();
  private volatile @Nullable Samples samples;
  private long lastPlayed = -REPEAT_FRAMES;
  private double lastPitch;

  Sound(SoundId id) {
    this.id = id;
  }

  SoundId id() {
    return id;
  }

  @Nullable Samples samples() {
    return samples;
  }

  void setSamples(Samples samples) {
    this.samples = samples;
  }

  /** True for the first caller alone, who is to load it. */
  boolean claim() {
    return claimed.compareAndSet(false, true);
  }

  /** Notes a play, and says whether it repeats the last one. Call it under the mixer's lock. */
  boolean notePlay(long frame, double pitch) {
    boolean repeat = frame - lastPlayed < REPEAT_FRAMES && pitch == lastPitch;
    lastPlayed = frame;
    lastPitch = pitch;
    return repeat;
  }
}
