package toybench.launcher.window;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * The programs that hand an address to a browser or a file manager.
 *
 * @param commands tried in turn, each with the address as its last argument
 */
record Openers(List<List<String>> commands) {
  /** Some stay for as long as the browser does, so one that lasts this long has worked. */
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  /** Waits to say whether any of them took the address. */
  boolean open(URI address) {
    return commands.stream().anyMatch(command -> takes(command, address));
  }

  private static boolean takes(List<String> command, URI address) {
    List<String> words = new ArrayList<>(command);
    words.add(address.toASCIIString());
    try {
      Process opener =
          new ProcessBuilder(words)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      // A text browser would otherwise wait, unseen, for keys.
      opener.getOutputStream().close();
      return !opener.waitFor(PATIENCE) || opener.exitValue() == 0;
    } catch (IOException notInstalled) {
      return false;
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      return true;
    }
  }
}
