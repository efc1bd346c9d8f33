package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.json.Decimals;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.launcher.session.Opening;

/** The options that say how a run of a game is set up. */
final class RunOptions {
  @Option(names = "--seed", paramLabel = "N", description = "The seed. Each game has a default.")
  private @Nullable Long seed;

  @Option(names = "--level", paramLabel = "ID|FILE", description = "A level, or a level's file.")
  private @Nullable String level;

  @Option(
      names = "--pack",
      paramLabel = "DIR|ZIP",
      description = "A pack to use instead of your own.")
  private @Nullable Path packFolder;

  @Option(names = "--option", paramLabel = "NAME=VALUE", description = "A player's choice.")
  private List<String> choices = new ArrayList<>();

  @Option(names = "--set", paramLabel = "KEY=NUMBER", description = "Changes a tunable.")
  private List<String> settings = new ArrayList<>();

  /** Whether any option was given that means something to only one game. */
  boolean needGame() {
    return level != null || !choices.isEmpty() || !settings.isEmpty();
  }

  /** The keys of the tunables that {@code --set} changes. */
  Set<String> keysSet() {
    return pairs("--set", settings).keySet();
  }

  /**
   * Loads the content and checks every option against it, before any window opens.
   *
   * @param tolerant whether a broken file in the user's own pack is only left out, with a remark
   */
  Opening opening(
      Terminal terminal,
      Game<?> game,
      boolean tolerant,
      boolean skipTitle,
      @Nullable BotSkill bot) {
    Pack pack = terminal.packs(packFolder).apply(game);
    PackContent loaded = pack.load();
    Content onDisk = tolerant && packFolder == null ? loaded.content() : loaded.whole();
    loaded.problems().forEach(terminal.err()::println);
    if (packFolder == null && onDisk.overrides(pack.builtIn())) {
      terminal.err().println("Using the changes in your pack, " + pack.folder());
    } else if (packFolder != null && !pack.exists()) {
      terminal.err().println("The pack " + packFolder + " has no folder " + game.id() + " yet.");
    }
    LevelFile file =
        level != null && LevelFile.isMeant(level, game.levels(onDisk))
            ? LevelFile.read(Path.of(level), game, onDisk)
            : null;
    LiveContent content =
        file == null
            ? new LiveContent(pack, onDisk, numbers())
            : new LiveContent(pack.with(file.name(), file.path()), file.content(), numbers());
    String levelId = file == null ? level : file.id();
    Opening opening =
        new Opening(content, seed, levelId, pairs("--option", choices), skipTitle, bot, null);
    opening.setup(game, Map.of());
    return opening;
  }

  private Map<String, Double> numbers() {
    Map<String, Double> numbers = new LinkedHashMap<>();
    pairs("--set", settings).forEach((key, text) -> numbers.put(key, number(key, text)));
    return numbers;
  }

  private static double number(String key, String text) {
    String fault =
        Decimals.isAmbiguous(text)
            ? "could be thousands or a decimal; leave the comma out, or use a point"
            : "is not a number";
    return Decimals.parse(text)
        .orElseThrow(() -> new BadInputException(key + ": \"" + text + "\" " + fault));
  }

  private static Map<String, String> pairs(String option, List<String> given) {
    Map<String, String> pairs = new LinkedHashMap<>();
    for (String pair : given) {
      int equals = pair.indexOf('=');
      if (equals < 0) {
        throw new BadInputException(option + ": found \"" + pair + "\"; allowed: NAME=VALUE");
      }
      pairs.put(pair.substring(0, equals).strip(), pair.substring(equals + 1).strip());
    }
    return pairs;
  }
}
