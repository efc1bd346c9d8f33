package toybench.launcher.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import toybench.engine.content.Content;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.json.Json;
import toybench.engine.sim.Game;
import toybench.engine.sim.GameOption;

@Command(name = "list", description = "Lists the games with their levels and options.")
final class ListCommand implements Runnable {
  private final Terminal terminal;

  @Option(
      names = "--pack",
      paramLabel = "DIR|ZIP",
      description = "A pack to use instead of your own.")
  private @Nullable Path packFolder;

  @Option(names = "--json", description = "Prints one line of JSON for each game.")
  private boolean json;

  ListCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void run() {
    Function<Game<?>, Pack> packs = terminal.packs(packFolder);
    for (Game<?> game : terminal.games().all()) {
      PackContent loaded = packs.apply(game).load();
      Content content = packFolder == null ? loaded.content() : loaded.whole();
      loaded.problems().forEach(terminal.err()::println);
      if (json) {
        printJson(game, content);
      } else {
        printText(game, content);
      }
    }
  }

  private void printJson(Game<?> game, Content content) {
    ObjectNode line = Json.object().put("id", game.id());
    game.levels(content).forEach(line.putArray("levels")::add);
    ObjectNode options = line.putObject("options");
    for (GameOption option : game.options(content)) {
      option.values().forEach(options.putArray(option.name())::add);
    }
    terminal.printJson(line);
  }

  private void printText(Game<?> game, Content content) {
    terminal.out().println(game.id());
    terminal.out().println("  --level " + String.join(" | ", game.levels(content)));
    for (GameOption option : game.options(content)) {
      terminal
          .out()
          .println("  --option " + option.name() + "=" + String.join(" | ", option.values()));
    }
  }
}
