package toybench.launcher;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import toybench.launcher.bench.StartupProbe;
import toybench.launcher.cli.Launch;
import toybench.launcher.cli.Toybench;
import toybench.launcher.store.Home;

/** Starts the command line, which opens the window when a command needs one. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    // JSON is UTF-8 whatever the console's own encoding is.
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    PrintWriter err = new PrintWriter(System.err, true, StandardCharsets.UTF_8);
    String probe = System.getenv(StartupProbe.VARIABLE);
    if (StartupProbe.BARE.name().equals(probe)) {
      StartupProbe.showBareWindow();
    } else if (arguments.length == 0) {
      System.exit(Launch.run(Home.locate(), err, probe != null));
    } else {
      System.exit(Toybench.run(Home.locate(), out, err, arguments));
    }
  }
}
