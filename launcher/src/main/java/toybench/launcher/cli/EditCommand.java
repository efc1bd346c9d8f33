package toybench.launcher.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import toybench.editors.Workshop;
import toybench.launcher.window.AppWindow;

@Command(name = "edit", description = "Opens a file in its editor, or a map in the importer.")
final class EditCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      description =
          "A level, a course, a city, a circuit, a row such as a hero, or a Tiled or LDtk map.")
  private Path file = Path.of("");

  EditCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Workshop.requireOpenable(file, terminal.games().all());
    AppWindow.run(
        terminal.home(),
        shell -> shell.workshop().offerRecovery(() -> shell.workshop().open(file)));
  }
}
