package toybench.ui.fx;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import toybench.engine.BadInputException;

/** Starts JavaFX, and says what it can do here. */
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

  public static boolean has3d() {
    return Platform.isSupported(ConditionalFeature.SCENE3D);
  }
}
