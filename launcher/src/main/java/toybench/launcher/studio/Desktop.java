package toybench.launcher.studio;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.Window;

/** The desktop around the app's window. */
public interface Desktop {
  /**
   * Opens a web page in the system's browser, or a folder in its file manager.
   *
   * @param ifNothingOpens run on the JavaFX thread, perhaps some seconds later
   */
  void show(URI address, Runnable ifNothingOpens);

  /** Asks where to save a file; empty if the user cancels. */
  Optional<Path> chooseSaveFile(Window owner, String suggestedName);

  /**
   * Asks for a file with one of some extensions, given without their dots; empty if the user
   * cancels.
   */
  Optional<Path> chooseOpenFile(Window owner, String description, String... extensions);
}
