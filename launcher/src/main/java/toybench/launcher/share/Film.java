package toybench.launcher.share;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.scene.image.Image;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.model.Pixels;
import toybench.engine.sim.Ticks;
import toybench.engine.video.Mp4Writer;
import toybench.launcher.studio.Reel;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;

/**
 * Turns a reel into an MP4. It draws one frame at a time on the JavaFX thread, leaving the window
 * its turn in between, and encodes on the thread that calls {@link #shoot}.
 */
public final class Film {
  public static final int WIDTH = 960;
  public static final int HEIGHT = 540;

  private static final int FRAMES_PER_SECOND = 30;
  private static final int TICKS_PER_FRAME = Ticks.PER_SECOND / FRAMES_PER_SECOND;

  /** Told of each frame, on the JavaFX thread. */
  @FunctionalInterface
  public interface Progress {
    void drew(Image frame, int number, int total);
  }

  private final Supplier<Reel> newReel;
  private final int frames;
  private final Progress progress;
  private volatile boolean cancelled;

  public Film(Supplier<Reel> newReel, int ticks, Progress progress) {
    this.newReel = newReel;
    this.progress = progress;
    frames = Math.max(1, Math.ceilDiv(ticks, TICKS_PER_FRAME));
  }

  /** Stops at the next frame, and leaves no file. Any thread may call it. */
  public void cancel() {
    cancelled = true;
  }

  /**
   * Makes the file. It takes minutes on a slow machine, so never call it on the JavaFX thread.
   *
   * @return false if it was cancelled
   * @throws BadInputException if the file cannot be written
   */
  public boolean shoot(Path file) {
    try (Mp4Writer writer = new Mp4Writer(file, WIDTH, HEIGHT, FRAMES_PER_SECOND)) {
      Reel reel = FxThread.call(newReel);
      try {
        record(reel, writer);
      } finally {
        FxThread.run(reel::close);
      }
      if (cancelled) {
        return false;
      }
      writer.finish();
      return true;
    } catch (IOException failure) {
      throw new BadInputException(
          "cannot save " + file + ": " + UserFiles.reason(failure), failure);
    }
  }

  private void record(Reel reel, Mp4Writer writer) throws IOException {
    FxThread.waitWhile(() -> reel.loading() && !cancelled);
    Pixels drawn = FxThread.call(() -> draw(reel, 1));
    for (int number = 2; number <= frames && !cancelled; number++) {
      int next = number;
      // The next frame is drawn while this one is encoded.
      CompletableFuture<Pixels> drawing = FxThread.afterPulse(() -> draw(reel, next));
      writer.add(drawn);
      drawn = FxThread.result(drawing);
    }
    writer.add(drawn);
  }

  private Pixels draw(Reel reel, int number) {
    Image frame = reel.advance(TICKS_PER_FRAME);
    progress.drew(frame, number, frames);
    return Offscreen.pixels(frame);
  }
}
