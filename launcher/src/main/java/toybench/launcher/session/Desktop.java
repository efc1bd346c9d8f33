package toybench.launcher.session;

import java.net.URI;

/** What lies outside the app's window. */
@FunctionalInterface
public interface Desktop {
  /** Opens a web page in the system's browser. */
  void browse(URI page);
}
