package toybench.launcher.share;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.document.UserFiles;
import toybench.engine.run.Challenge;
import toybench.engine.run.Playback;
import toybench.engine.run.Replay;
import toybench.engine.run.Run;
import toybench.launcher.studio.Studio;
import toybench.launcher.usage.Usage;
import toybench.ui.game.Sharing;
import toybench.ui.image.Png;
import toybench.ui.text.Words;

/** Shares the run that a game is showing. Files go to the user's exports folder at once. */
public final class RunSharing implements Sharing, AutoCloseable {
  private static final int PREVIEW_HEIGHT = 480;

  private final Studio studio;
  private final Words words;
  private final Playback<?> playback;
  private final Content builtIn;
  private @Nullable VideoDialog video;

  public RunSharing(Studio studio, Playback<?> playback, Content builtIn) {
    this.studio = studio;
    this.playback = playback;
    this.builtIn = builtIn;
    words = studio.words();
  }

  /** Whether a video is being drawn, which needs all the drawing time there is. */
  public boolean filming() {
    return video != null && video.filming();
  }

  @Override
  public void copyChallenge() {
    Run<?> run = playback.run();
    String link = new Challenge(run.game(), run.setup().seed(), run.simulation().score()).link();
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, link));
    studio
        .notices()
        .inform(words.get(run.everOverrode(builtIn) ? "share.copiedTuned" : "share.copied", link));
    note("challenge_link");
  }

  @Override
  public void savePicture(Image picture) {
    Path file = freeFile("png");
    byte[] png = Png.encode(picture);
    try {
      UserFiles.save(file, png);
    } catch (BadInputException unsaved) {
      studio.notices().warn(String.valueOf(unsaved.getMessage()));
      return;
    }
    note("scorecard");
    // Shrunk as it is decoded, which is far smoother than an ImageView's own scaling.
    Image small = new Image(new ByteArrayInputStream(png), 0, PREVIEW_HEIGHT, true, true);
    ExportDialog.open(
        studio,
        "share.picture",
        ExportDialog.preview(new ImageView(small), picture.getWidth() / picture.getHeight()),
        file,
        () -> {});
  }

  /** Saves a file that the game has made, and says where. */
  public void export(String name, String extension, byte[] bytes) {
    Path file = freeFile(name, extension);
    try {
      UserFiles.save(file, bytes);
    } catch (BadInputException unsaved) {
      studio.notices().warn(String.valueOf(unsaved.getMessage()));
      return;
    }
    note(extension);
    ExportDialog.open(studio, "share.file", new Region(), file, () -> {});
  }

  @Override
  public void makeVideo() {
    Replay replay = Replay.of(playback.run(), builtIn);
    // The hidden window reads the language and the comfort settings from their file.
    studio.preferences().save();
    video =
        new VideoDialog(studio, replay, playback.run().tick(), this::freeFile, () -> note("video"));
    video.start();
  }

  @Override
  public void close() {
    if (video != null) {
      video.close();
    }
  }

  private void note(String what) {
    studio.usage().note(new Usage.Share(what), playback.run().game().id());
  }

  private Path freeFile(String extension) {
    Run<?> run = playback.run();
    String stem = run.game().id() + "-" + run.setup().seed() + "-" + run.simulation().score();
    return freeFile(stem, extension);
  }

  private Path freeFile(String stem, String extension) {
    return UserFiles.firstFree(number ->
        studio
            .home()
            .exports()
            .resolve(stem + (number == 1 ? "" : "-" + number) + "." + extension));
  }
}
