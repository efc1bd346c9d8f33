package toybench.launcher.share;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.VBox;
import toybench.engine.run.Replay;
import toybench.launcher.studio.Studio;
import toybench.ui.hud.Meter;
import toybench.ui.text.Words;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** Makes a video under a progress bar, and then previews it or says why there is none. */
final class VideoDialog implements AutoCloseable {
  private final Studio studio;
  private final Words words;
  private final Replay replay;
  private final Function<String, Path> freeFile;
  private final Runnable onMade;
  private final Film film;
  private final VideoPreview preview = new VideoPreview();
  private final ImageView latest = new ImageView();
  private final Meter meter = new Meter();
  private final Label status;
  private final VBox card;
  private boolean filming;

  VideoDialog(
      Studio studio, Replay replay, int ticks, Function<String, Path> freeFile, Runnable onMade) {
    this.studio = studio;
    this.replay = replay;
    this.freeFile = freeFile;
    this.onMade = onMade;
    words = studio.words();
    film = new Film(() -> studio.reels().apply(replay), ticks, this::drew);
    status = Widgets.paragraph("soft");
    status.setId("video-status");
    status.setText(words.get("video.progress", 0));
    card =
        Dialogs.card(
            "video-progress",
            words.text("video.making"),
            ExportDialog.preview(latest, (double) Film.WIDTH / Film.HEIGHT),
            meter,
            status,
            Widgets.growing(
                Widgets.button(
                    "video-cancel", words.text("cancel"), this::close, Dialogs.FIRST_FOCUS)));
  }

  boolean filming() {
    return filming;
  }

  void start() {
    Path file = freeFile.apply("mp4");
    filming = true;
    studio.dialogs().open(card, this::close);
    Thread.ofPlatform().name("video-encoder").daemon().start(() -> shoot(file));
  }

  @Override
  public void close() {
    filming = false;
    film.cancel();
    preview.close();
    studio.dialogs().close(card);
  }

  private void shoot(Path file) {
    try {
      if (film.shoot(file)) {
        Platform.runLater(() -> made(file));
      }
    } catch (RuntimeException failure) {
      Platform.runLater(() -> failed(failure));
    }
  }

  private void drew(Image frame, int number, int total) {
    latest.setImage(frame);
    meter.show((double) number / total);
    status.setText(words.get("video.progress", 100 * number / total));
    preview.offer(frame, number, total);
  }

  private void made(Path file) {
    if (!filming) {
      return;
    }
    filming = false;
    studio.dialogs().close(card);
    onMade.run();
    ExportDialog.open(studio, "share.video", preview.play(file, words), file, preview::close);
  }

  private void failed(RuntimeException failure) {
    if (!filming) {
      return;
    }
    close();
    VBox apology =
        Dialogs.card(
            "video-failed",
            words.text("video.failed"),
            Widgets.paragraph(
                words.text(
                    "video.why", Objects.toString(failure.getMessage(), failure.toString()))));
    apology
        .getChildren()
        .add(
            new EvenButtons(
                Widgets.button(
                    "save-replay",
                    words.text("video.saveReplay"),
                    this::saveReplay,
                    "primary",
                    Dialogs.FIRST_FOCUS),
                Widgets.button(
                    "video-close", words.text("close"), () -> studio.dialogs().close(apology))));
    studio.dialogs().open(apology);
  }

  /** It asks where, because the exports folder may be the very thing that failed. */
  private void saveReplay() {
    ExportDialog.saveAs(studio, freeFile.apply("json"), replay::save);
  }
}
