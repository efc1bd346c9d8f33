package toybench.app.fuzz;
import java.io.IOException;
import java.nio.file.Path;
import toybench.launcher.store.Home;
import java.nio.file.Files;
import toybench.app.Cli;

/** One damaged input: its seeded damage, and an empty folder that is all it may write in. */
record Attempt(Damage damage, Path folder) {
  Path write(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  Home home() {
    return new Home(folder.resolve("home"));
  }

  /** Runs a command, which must answer yes or no, or refuse in words. Says if it did not refuse. */
  boolean command(Object... arguments) {
    Cli result = Cli.run(home().folder(), arguments);
    String said = result.err() + result.out();
    if (result.exit() > 2 || (result.exit() == 2 && !isClear(said))) {
      throw new AssertionError("exit " + result.exit() + ": " + said);
    }
    return result.exit() < 2;
  }

  static boolean isClear(String refusal) {
    return !refusal.isBlank() && !refusal.matches("(?s).*(Exception|\tat |java\\.|: null\\s*$).*");
  }
}
