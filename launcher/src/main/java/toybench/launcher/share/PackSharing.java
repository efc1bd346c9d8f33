package toybench.launcher.share;

import java.nio.file.Path;
import java.util.List;
import javafx.stage.Window;
import toybench.launcher.studio.Studio;
import toybench.ui.game.GameFront;

/** Exports the user's pack as one zip, and adds someone else's to it. */
public final class PackSharing {
  public PackSharing(Studio studio, List<GameFront<?>> fronts) {}

  /** Asks where to save the user's pack, and saves it there. */
  public void export(Window owner) {}

  /** Asks for a zip, and opens it. */
  public void chooseAndOpen(Window owner) {}

  /** Shows what a zip holds, and offers to add it to the user's pack. */
  public void open(Path zip) {}
}
