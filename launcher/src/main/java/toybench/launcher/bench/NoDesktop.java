package toybench.launcher.bench;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import javafx.stage.Window;
import toybench.launcher.studio.Desktop;

/** Opens no page and no file dialog, since nobody is there to use one. */
final class NoDesktop implements Desktop {
  @Override
  public void show(URI address, Runnable ifNothingOpens) {}

  @Override
  public Optional<Path> chooseSaveFile(Window owner, String suggestedName) {
    return Optional.empty();
  }

  @Override
  public Optional<Path> chooseOpenFile(Window owner, String description, String... extensions) {
    return Optional.empty();
  }
}
