package toybench.ui.fx;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.shape.Rectangle;

/**
 * Hands work to the JavaFX thread from another one. What the work throws is thrown to the caller.
 */
public final class FxThread {
  private static final long POLL_NANOS = 10_000_000;

  private FxThread() {}

  public static <T> T call(Supplier<T> work) {
    return result(CompletableFuture.supplyAsync(work, Platform::runLater));
  }

  public static void run(Runnable work) {
    result(CompletableFuture.runAsync(work, Platform::runLater));
  }

  /** Does work after the next pulse, so that a stream of it cannot starve input and drawing. */
  public static <T> CompletableFuture<T> afterPulse(Supplier<T> work) {
    return CompletableFuture.supplyAsync(
        work,
        task ->
            Platform.runLater(() ->
                new AnimationTimer() {
                  @Override
                  public void handle(long now) {
                    stop();
                    Platform.runLater(task);
                  }
                }.start()));
  }

  public static <T> T result(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    }
  }

  public static void waitWhile(BooleanSupplier condition) {
    while (call(condition::getAsBoolean)) {
      LockSupport.parkNanos(POLL_NANOS);
    }
  }

  /**
   * Waits, on the JavaFX thread, until the frame that is being drawn is done. A snapshot takes its
   * turn on the render thread, behind that frame.
   */
  public static void awaitDrawing() {
    new Rectangle(1, 1).snapshot(null, null);
  }
}
