package toybench.ui.sound;

import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads each sound once, in the background, and holds it until its bank is unloaded. Sounds take
 * turns to decode a slice, so that a long track does not keep an effect waiting.
 */
final class SoundStore {
  /** Where sounds come from. */
  interface Source {
    Loading open(SoundId id) throws IOException;
  }

  private final Map<SoundId, Sound> sounds = new ConcurrentHashMap<>();
  private final Set<SoundId> reported = ConcurrentHashMap.newKeySet();
  private final Source source;
  private final Executor background;
  private final Consumer<String> log;

  SoundStore(Source source, Executor background, Consumer<String> log) {
    this.source = source;
    this.background = background;
    this.log = log;
  }

  static SoundStore onClassPath() {
    // One thread at most, which leaves the other cores to the game, and none while idle.
    Executor loader =
        new ThreadPoolExecutor(
            0,
            1,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Thread.ofPlatform().name("sound-loader").daemon().factory());
    return new SoundStore(
        SoundStore::openResource,
        loader,
        problem -> System.getLogger(Mixer.class.getName()).log(Level.WARNING, problem));
  }

  static Loading openResource(SoundId id) throws IOException {
    try (InputStream file = SoundStore.class.getResourceAsStream("/" + id.resource())) {
      if (file == null) {
        throw new IOException("there is no such file");
      }
      return new OpusLoading(file.readAllBytes());
    }
  }

  /** Returns at once. The sound's samples arrive later, unless it was loaded before. */
  Sound load(SoundId id) {
    Sound sound = sounds.computeIfAbsent(id, Sound::new);
    if (sound.claim()) {
      background.execute(() -> loadSlice(sound, null));
    }
    return sound;
  }

  void unload(String bank) {
    sounds.keySet().removeIf(id -> id.bank().equals(bank));
  }

  private void loadSlice(Sound sound, @Nullable Loading begun) {
    try {
      Loading loading = begun == null ? source.open(sound.id()) : begun;
      Samples samples = loading.more();
      sound.setSamples(samples);
      if (!samples.isWhole()) {
        background.execute(() -> loadSlice(sound, loading));
      }
    } catch (IOException | RuntimeException e) {
      sound.setSamples(Samples.NONE);
      if (reported.add(sound.id())) {
        String reason = e.getMessage() == null ? "it is damaged" : e.getMessage();
        log.accept("The sound " + sound.id().resource() + " stays silent: " + reason);
      }
    }
  }
}
