package toybench.launcher.share;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.media.Media;
import javafx.scene.media.MediaException;
import javafx.scene.media.MediaPlayer;
import javafx.scene.media.MediaView;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/**
 * Plays a finished video. Where the system cannot (no codec, no sound device), stills that were
 * kept while filming stand in for it.
 */
final class VideoPreview implements AutoCloseable {
  private static final int STILLS = 45;
  private static final Duration EACH_STILL = Duration.millis(350);

  private final List<Image> stills = new ArrayList<>();
  private final ImageView still = new ImageView();
  private final Timeline flipBook = new Timeline(new KeyFrame(EACH_STILL, _ -> flip()));
  private @Nullable MediaPlayer player;
  private int shown;

  /** Keeps a half-size copy of some of the frames, evenly spread. */
  void offer(Image frame, int number, int total) {
    if (number * STILLS / total > stills.size()) {
      ImageView small = new ImageView(frame);
      small.setFitWidth(Film.WIDTH / 2.0);
      small.setPreserveRatio(true);
      stills.add(small.snapshot(null, null));
    }
  }

  Node play(Path file, Words words) {
    Label remark = Widgets.paragraph(words.text("video.stills"), "soft");
    StackPane screen = ExportDialog.preview(still, (double) Film.WIDTH / Film.HEIGHT);
    flip();
    flipBook.setCycleCount(Animation.INDEFINITE);
    flipBook.play();
    try {
      MediaPlayer playing = new MediaPlayer(new Media(file.toUri().toString()));
      player = playing;
      playing.setCycleCount(MediaPlayer.INDEFINITE);
      playing.setAutoPlay(true);
      playing.setOnPlaying(() -> {
        MediaView video = new MediaView(playing);
        video.fitWidthProperty().bind(still.fitWidthProperty());
        video.fitHeightProperty().bind(still.fitHeightProperty());
        screen.getChildren().setAll(video);
        flipBook.stop();
        Widgets.show(remark, false);
      });
    } catch (MediaException | UnsupportedOperationException | LinkageError unplayable) {
      player = null;
    }
    return Widgets.column("video-preview", screen, remark);
  }

  @Override
  public void close() {
    flipBook.stop();
    stills.clear();
    if (player != null) {
      player.dispose();
      player = null;
    }
  }

  private void flip() {
    if (!stills.isEmpty()) {
      still.setImage(stills.get(shown % stills.size()));
      shown++;
    }
  }
}
