package toybench.ui.sound;

import java.io.IOException;
import java.io.InputStream;
import java.lang.System.Logger.Level;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.jspecify.annotations.Nullable;

/** Loads each sound once, and holds it until its bank is unloaded. */
final class SoundStore {
  /** Where WAV files come from. */
  interface Source {
    @Nullable InputStream open(SoundId id) throws IOException;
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
    return new SoundStore(
        id -> SoundStore.class.getResourceAsStream(id.resource()),
        Thread.ofVirtual().name("sound-loader")::start,
        problem -> System.getLogger(Mixer.class.getName()).log(Level.WARNING, problem));
  }

  /** Reads the sound on this thread if nobody has begun to: for effects, which are small. */
  Sound loadNow(SoundId id) {
    Sound sound = find(id);
    sound.load();
    return sound;
  }

  Sound loadInBackground(SoundId id) {
    Sound sound = find(id);
    if (sound.samples() == null) {
      background.execute(sound::load);
    }
    return sound;
  }

  void unload(String bank) {
    sounds.keySet().removeIf(id -> id.bank().equals(bank));
  }

  private Sound find(SoundId id) {
    return sounds.computeIfAbsent(id, key -> new Sound(key, this::read));
  }

  private Samples read(SoundId id) {
    try (InputStream wav = source.open(id)) {
      return wav == null ? silence(id, "there is no such file") : Samples.read(wav);
    } catch (IOException | UnsupportedAudioFileException | RuntimeException e) {
      return silence(id, e.getMessage() == null ? "it is damaged" : e.getMessage());
    }
  }

  private Samples silence(SoundId id, String reason) {
    if (reported.add(id)) {
      log.accept("The sound " + id.resource() + " stays silent: " + reason);
    }
    return Samples.NONE;
  }
}
