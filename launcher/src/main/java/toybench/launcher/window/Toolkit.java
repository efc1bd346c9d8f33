package toybench.launcher.window;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import toybench.engine.BadInputException;

/** Starts JavaFX, and runs work on its thread. */
public final class Toolkit {
  private Toolkit() {}

  /**
   * Starts JavaFX unless it is running.
   *
   * @throws BadInputException if there is no display to draw on
   */
  public static void start() {
    // Without a GPU that it knows, JavaFX would turn 3D off; software OpenGL draws it correctly.
    System.getProperties().putIfAbsent("prism.forceGPU", "true");
    try {
      Platform.startup(() -> {});
    } catch (IllegalStateException alreadyRunning) {
      return;
    } catch (RuntimeException | LinkageError failure) {
      throw new BadInputException(
          "cannot open a window: "
              + failure.getMessage()
              + ". This needs a desktop, or on Linux"
              + " GTK 3 and xvfb-run.",
          failure);
    }
    Platform.setImplicitExit(false);
  }

  /** Runs work on the JavaFX thread and waits for it. What it throws is thrown here. */
  public static <T> T call(Supplier<T> work) {
    try {
      return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    } catch (CompletionException failure) {
      throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
    }
  }

  public static void run(Runnable work) {
    call(() -> {
      work.run();
      return true;
    });
  }

  public static boolean has3d() {
    return Platform.isSupported(ConditionalFeature.SCENE3D);
  }
}
