package toybench.app.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import toybench.app.Cli;
import toybench.engine.BadInputException;
import toybench.launcher.store.Home;

/** One damaged input: its seeded damage, and an empty folder that is all it may write in. */
record Attempt(long seed, Damage damage, Path folder) {
  private static final Pattern FOR_PROGRAMMERS =
      Pattern.compile("Exception|\tat |\\bjava\\.|jackson|: null\\s*$");

  Path write(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  Path write(String name, String text) throws IOException {
    return write(name, Samples.utf8(text));
  }

  Home home() {
    return new Home(folder.resolve("home"));
  }

  Path json(String name, byte[] sound) throws IOException {
    return write(name, damage.json(sound));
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

  /** Fails if the home folder has a file anywhere else. */
  void requireAllIn(Path allowed) {
    assertThat(Samples.filesIn(home().folder())).allMatch(file -> file.startsWith(allowed));
  }

  /** What was accepted must not be refused once it has been saved. */
  static void mustWork(String what, Runnable work) {
    try {
      work.run();
    } catch (BadInputException refusal) {
      throw new AssertionError(what + ": " + refusal.getMessage(), refusal);
    }
  }

  static boolean isClear(String refusal) {
    return !refusal.isBlank() && !FOR_PROGRAMMERS.matcher(refusal).find();
  }
}
