package toybench.launcher.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import toybench.engine.content.Content;

@Command(name = "export", description = "Copies a game's built-in content into a pack.")
final class ExportCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "GAME", description = "A game's id.")
  private String gameId = "";

  @Parameters(index = "1", paramLabel = "DIR", description = "The pack; it is made if need be.")
  private Path folder = Path.of("");

  ExportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Content builtIn = terminal.games().named(gameId).content().builtIn();
    terminal.games().layout().pack(folder, builtIn).export().forEach(terminal.out()::println);
  }
}
