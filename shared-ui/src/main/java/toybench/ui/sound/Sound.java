package toybench.ui.sound;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A sound that has been asked for. Its samples arrive when some thread has loaded it. */
final class Sound {
  /** A second play within this many frames counts as a repeat. */
  private static final long REPEAT_FRAMES = 2L * Mixer.RATE;

  private final SoundId id;
  private final Function<SoundId, Samples> reader;
  private final AtomicBoolean claimed = new AtomicBoolean();
  private volatile @Nullable Samples samples;
  private long lastPlayed = -REPEAT_FRAMES;
  private double lastPitch;

  Sound(SoundId id, Function<SoundId, Samples> reader) {
    this.id = id;
    this.reader = reader;
  }

  SoundId id() {
    return id;
  }

  @Nullable Samples samples() {
    return samples;
  }

  /** Reads the samples, unless another thread has begun to. It never waits for that thread. */
  void load() {
    if (claimed.compareAndSet(false, true)) {
      samples = reader.apply(id);
    }
  }

  /** Notes a play, and says whether it repeats the last one. Call it under the mixer's lock. */
  boolean notePlay(long frame, double pitch) {
    boolean repeat = frame - lastPlayed < REPEAT_FRAMES && pitch == lastPitch;
    lastPlayed = frame;
    lastPitch = pitch;
    return repeat;
  }
}
