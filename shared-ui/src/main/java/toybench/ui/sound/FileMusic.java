package toybench.ui.sound;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.scene.media.Media;
import javafx.scene.media.MediaPlayer;
import org.jspecify.annotations.Nullable;

/**
 * Loops a pack's own music file through JavaFX media, apart from the {@link Mixer}. Use it on the
 * JavaFX thread.
 */
public final class FileMusic implements AutoCloseable {
  private static final List<String> EXTENSIONS = List.of(".mp3", ".wav", ".aiff", ".aif", ".m4a");
  private static final String UNREADABLE = "it is damaged, or this system has no decoder for it";
  private static final String UNPLAYABLE = "there is no sound device, or " + UNREADABLE;

  private final Path file;
  private final Consumer<String> onFailure;
  private @Nullable MediaPlayer player;
  private boolean closed;

  private FileMusic(Path file, Consumer<String> onFailure) {
    this.file = file;
    this.onFailure = onFailure;
  }

  /**
   * Starts an MP3, WAV, AIFF or M4A file.
   *
   * @param onFailure told once, in plain words, if the file cannot be played: before this returns,
   *     or later on the JavaFX thread, but never after {@link #close}
   */
  public static FileMusic play(Path file, double volume, Consumer<String> onFailure) {
    FileMusic music = new FileMusic(file, onFailure);
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (!Files.isRegularFile(file)) {
      music.fail("there is no such file");
    } else if (EXTENSIONS.stream().noneMatch(name::endsWith)) {
      music.fail("music must be an MP3, WAV, AIFF or M4A file");
    } else {
      music.start(volume);
    }
    return music;
  }

  /** Takes a slider's position, 0 to 1, as {@link Mixer#setMusicVolume} does. */
  public void setVolume(double volume) {
    if (player != null) {
      player.setVolume(Mixer.gainOf(volume));
    }
  }

  @Override
  public void close() {
    closed = true;
    if (player != null) {
      player.dispose();
      player = null;
    }
  }

  private void start(double volume) {
    String ifItFails = UNREADABLE;
    try {
      Media media = new Media(file.toUri().toString());
      ifItFails = UNPLAYABLE;
      MediaPlayer started = new MediaPlayer(media);
      player = started;
      started.setOnError(() -> fail(UNREADABLE));
      started.setOnHalted(() -> fail(UNPLAYABLE));
      started.setCycleCount(MediaPlayer.INDEFINITE);
      setVolume(volume);
      started.play();
      // An error may have come before there was a handler for it.
      if (started.getError() != null) {
        fail(UNREADABLE);
      }
    } catch (RuntimeException | LinkageError e) {
      fail(ifItFails);
    }
  }

  private void fail(String reason) {
    if (!closed) {
      close();
      onFailure.accept(file.getFileName() + " cannot be played: " + reason + ".");
    }
  }
}
