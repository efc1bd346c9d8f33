package toybench.launcher.bench;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import javafx.animation.AnimationTimer;
import javafx.scene.Scene;
import toybench.ui.fx.FxThread;

/**
 * Times the frames of a scene that is on screen. A pulse that has changed something waits until the
 * last one is drawn, so the time from pulse to pulse is that of a whole frame.
 */
final class FrameMeter extends AnimationTimer {
  /**
   * What it saw.
   *
   * @param workMsP99 of the update, and of the styling and layout that follow it
   */
  record Reading(double frameMs, double workMsP99) {}

  private final WorkClock clock = new WorkClock();
  private final CompletableFuture<Reading> done = new CompletableFuture<>();
  private final Runnable update;
  private final long[] workNanos;

  /** Below zero while warming up. */
  private int frame;

  private long began;
  private long workBegan;

  private FrameMeter(Runnable update, int warmUp, int frames) {
    this.update = update;
    workNanos = new long[frames];
    frame = -warmUp - 1;
  }

  /**
   * Call it from any thread but JavaFX's.
   *
   * @param update runs once a frame, and must change what is shown
   */
  static Reading measure(Scene scene, Runnable update, int warmUp, int frames) {
    FrameMeter meter = FxThread.call(() -> new FrameMeter(update, warmUp, frames));
    Runnable laidOut = meter::laidOut;
    FxThread.run(() -> {
      scene.addPostLayoutPulseListener(laidOut);
      meter.start();
    });
    try {
      return FxThread.result(meter.done);
    } finally {
      FxThread.run(() -> scene.removePostLayoutPulseListener(laidOut));
    }
  }

  @Override
  public void handle(long now) {
    frame++;
    if (frame == 0) {
      began = System.nanoTime();
    }
    if (frame == workNanos.length) {
      stop();
      done.complete(new Reading((System.nanoTime() - began) / 1e6 / frame, p99(workNanos) / 1e6));
      return;
    }
    workBegan = clock.nanos();
    try {
      update.run();
    } catch (RuntimeException | Error failure) {
      stop();
      done.completeExceptionally(failure);
    }
  }

  /** By nearest rank. */
  static long p99(long[] values) {
    long[] sorted = values.clone();
    Arrays.sort(sorted);
    return sorted[Math.ceilDiv(sorted.length * 99, 100) - 1];
  }

  private void laidOut() {
    if (frame >= 0 && frame < workNanos.length) {
      workNanos[frame] = clock.nanos() - workBegan;
    }
  }
}
