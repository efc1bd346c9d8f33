package toybench.launcher.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import toybench.engine.content.ContentKind;
import toybench.engine.document.JsonSchema;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonText;
import toybench.engine.sim.Game;

@Command(name = "schemas", description = "Writes the JSON Schemas of all content formats.")
final class SchemasCommand implements Runnable {
  private final Terminal terminal;

  @Parameters(paramLabel = "DIR", description = "Where to write them.")
  private Path folder = Path.of("");

  SchemasCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    for (Game<?> game : terminal.games().all()) {
      for (ContentKind<?> kind : game.content().kinds()) {
        String name = kind.type().format().replace("toybench/", "").replace('/', '-');
        Path file = folder.resolve(name + ".schema.json");
        String schema = JsonText.pretty(JsonSchema.of(kind.type()));
        UserFiles.save(file, schema.getBytes(StandardCharsets.UTF_8));
        terminal.out().println(file);
      }
    }
  }
}
