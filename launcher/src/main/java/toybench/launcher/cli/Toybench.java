package toybench.launcher.cli;

import java.io.File;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import toybench.engine.BadInputException;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Suggestions;
import toybench.engine.run.Challenge;
import toybench.engine.sim.Games;
import toybench.launcher.store.Home;
import toybench.launcher.window.AppWindow;

/** The top command: with no other, it opens the launcher. */
@Command(
    name = "toybench",
    description = "A game studio: play its games, tune them live, and test them with bots.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Toybench.Version.class,
    sortOptions = false,
    subcommands = {
      ListCommand.class,
      PlayCommand.class,
      EditCommand.class,
      SimCommand.class,
      ProveCommand.class,
      BalanceCommand.class,
      ReplayCommand.class,
      ExportCommand.class,
      ImportCommand.class,
      PackCommand.class,
      CheckCommand.class,
      SchemasCommand.class,
      ModelCommand.class,
      ShotCommand.class,
      BenchCommand.class,
      CommandLine.HelpCommand.class
    })
public final class Toybench implements Runnable {
  static final int YES = 0;
  static final int NO = 1;
  static final int BAD_INPUT = 2;

  /** A fault of ours, as opposed to an answer: EX_SOFTWARE in sysexits.h. */
  static final int INTERNAL_ERROR = 70;

  /** The {@code studio} scripts do these themselves. */
  private static final Set<String> CHECKOUT_COMMANDS = Set.of("test", "format", "bake", "package");

  private final Terminal terminal;

  @Parameters(arity = "0..1", paramLabel = "LINK", description = "A challenge link to open.")
  private @Nullable String link;

  /** Someone who clicked a link has no terminal to read a refusal in, so the window says it. */
  @Option(names = "--from-desktop", hidden = true)
  private boolean fromDesktop;

  private Toybench(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs a command line, and returns its exit code. */
  public static int run(Home home, PrintWriter out, PrintWriter err, String... arguments) {
    Terminal terminal = new Terminal(home, Games.installed(), out, err);
    CommandLine commandLine =
        new CommandLine(new Toybench(terminal), new Commands(terminal))
            .setOut(out)
            .setErr(err)
            // A file may be named @something.
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setParameterExceptionHandler((mistake, _) -> explain(mistake, err))
            .setExecutionExceptionHandler((failure, _, _) -> explain(failure, err));
    OptionValues.teach(commandLine);
    // Anything else in first place would be taken for a link, and the next word blamed.
    Set<String> commands = commandLine.getSubcommands().keySet();
    String first = arguments.length == 0 ? "-" : arguments[0];
    if (!first.startsWith("-") && !commands.contains(first) && !Challenge.isIn(first)) {
      return explain(
          new BadInputException(
              "unknown command \"" + first + "\"; " + meant(first, commands, terminal.games())),
          err);
    }
    return commandLine.execute(arguments);
  }

  @Override
  public void run() {
    String text = link;
    if (text == null) {
      Launch.open(terminal.home(), false);
      return;
    }
    if (!fromDesktop) {
      Challenge.parse(text, terminal.games());
    }
    AppWindow.run(terminal.home(), shell -> shell.links().follow(text));
  }

  private static String meant(String word, Set<String> commands, Games games) {
    if (CHECKOUT_COMMANDS.contains(word)) {
      return "it works only in a checkout of the sources, as ./studio " + word;
    }
    if (games.all().stream().anyMatch(game -> game.id().equals(word))) {
      return "did you mean \"play " + word + "\"?";
    }
    if (new File(word).isFile()) {
      return "put a command before a file: edit, replay, check, model, import or pack add";
    }
    return Suggestions.hint(word, commands);
  }

  static int explain(Exception failure, PrintWriter err) {
    switch (failure) {
      case InvalidDocumentException invalid -> invalid.problems().forEach(err::println);
      case BadInputException _, InvalidPathException _ ->
          err.println("toybench: " + failure.getMessage());
      case CommandLine.ParameterException mistake -> {
        err.println("toybench: " + mistake.getMessage());
        CommandLine.UnmatchedArgumentException.printSuggestions(mistake, err);
        err.println(
            "See '" + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
      }
      default -> {
        failure.printStackTrace(err);
        return INTERNAL_ERROR;
      }
    }
    return BAD_INPUT;
  }

  /** Hands the terminal to each command through its constructor. */
  private record Commands(Terminal terminal) implements CommandLine.IFactory {
    @Override
    public <K> K create(Class<K> type) throws Exception {
      try {
        Constructor<K> constructor = type.getDeclaredConstructor(Terminal.class);
        return constructor.newInstance(terminal);
      } catch (NoSuchMethodException needsNothing) {
        return CommandLine.defaultFactory().create(type);
      }
    }
  }

  /** The version in the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Toybench.class.getPackage().getImplementationVersion();
      return new String[] {"Toybench " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
