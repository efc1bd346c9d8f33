package toybench.launcher.window;

import java.net.URI;
import javafx.application.Application;
import javafx.stage.Stage;
import toybench.launcher.session.Desktop;

/** The real desktop. */
final class SystemDesktop implements Desktop {
  @Override
  public void browse(URI page) {
    // JavaFX hands out its browser launcher only through an Application.
    Application application =
        new Application() {
          @Override
          public void start(Stage unused) {}
        };
    application.getHostServices().showDocument(page.toString());
  }
}
