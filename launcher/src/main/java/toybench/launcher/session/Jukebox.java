package toybench.launcher.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Pack;
import toybench.launcher.settings.Preferences;
import toybench.launcher.studio.Studio;
import toybench.ui.sound.FileMusic;
import toybench.ui.sound.SoundId;

/** Plays a game's music: the pack's own file for a track if it has one, and the built-in if not. */
final class Jukebox implements AutoCloseable {
  private static final List<String> EXTENSIONS = List.of("wav", "aiff", "mp3", "m4a");
  private static final double DUCKED = 0.6;

  private final Studio studio;
  private final Pack pack;
  private @Nullable SoundId playing;
  private @Nullable FileMusic file;

  Jukebox(Studio studio, Pack pack) {
    this.studio = studio;
    this.pack = pack;
  }

  void play(SoundId track) {
    if (track.equals(playing)) {
      return;
    }
    closeFile();
    playing = track;
    Optional<Path> own =
        EXTENSIONS.stream()
            .flatMap(extension -> pack.file(Pack.MUSIC + track.name() + "." + extension).stream())
            .findFirst();
    if (own.isEmpty()) {
      studio.mixer().playMusic(track);
      return;
    }
    studio.mixer().stopMusic();
    file =
        FileMusic.play(
            own.get(),
            0,
            reason -> {
              studio.notices().warn(reason);
              studio.mixer().playMusic(track);
            });
  }

  void stop() {
    closeFile();
    playing = null;
    studio.mixer().stopMusic();
  }

  /** Called once a frame: a file plays outside the mixer, so its volume is set here. */
  void update(boolean paused) {
    studio.mixer().duckMusic(paused);
    if (file != null) {
      Preferences preferences = studio.preferences();
      double volume = preferences.muted().get() ? 0 : preferences.musicVolume().get();
      file.setVolume(paused ? volume * DUCKED : volume);
    }
  }

  @Override
  public void close() {
    stop();
    studio.mixer().duckMusic(false);
  }

  private void closeFile() {
    if (file != null) {
      file.close();
      file = null;
    }
  }
}
