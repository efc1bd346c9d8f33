package toybench.launcher.cli;

import java.io.PrintWriter;
import toybench.launcher.bench.StartupProbe;
import toybench.launcher.store.Home;
import toybench.launcher.window.AppWindow;

/** Opens the launcher. With no arguments to read, nobody should wait for the parser to load. */
public final class Launch {
  private Launch() {}

  /** Returns the exit code. {@code timed} ends the process at its first frame. */
  public static int run(Home home, PrintWriter err, boolean timed) {
    try {
      open(home, timed);
      return Toybench.YES;
    } catch (RuntimeException failure) {
      return Toybench.explain(failure, err);
    }
  }

  static void open(Home home, boolean timed) {
    AppWindow.run(
        home,
        shell -> {
          shell.workshop().offerRecovery(() -> {});
          if (timed) {
            StartupProbe.endAtFirstFrame();
          }
        });
  }
}
