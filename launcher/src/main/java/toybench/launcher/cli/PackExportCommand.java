package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.engine.archive.PackExport;
import toybench.engine.content.Pack;

@Command(name = "export", description = "Saves a whole pack as one zip.")
final class PackExportCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(paramLabel = "OUT.zip", description = "The zip to write.")
  private Path zip = Path.of("");

  @Option(
      names = "--pack",
      paramLabel = "DIR|ZIP",
      description = "A pack to use instead of your own.")
  private @Nullable Path packFolder;

  PackExportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    List<Pack> packs = terminal.games().all().stream().map(terminal.packs(packFolder)).toList();
    Path root = Objects.requireNonNullElse(packFolder, terminal.home().pack());
    PackExport export = new PackExport(root, packs, terminal.games());
    export.save(zip);
    if (!export.problems().isEmpty()) {
      terminal.err().println("Whoever opens the zip will not get these files:");
      export.problems().forEach(terminal.err()::println);
    }
    int count = export.fileCount();
    terminal.out().println("Exported " + count + (count == 1 ? " file to " : " files to ") + zip);
  }
}
