package toybench.launcher.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import toybench.engine.BadInputException;
import toybench.engine.content.Content;
import toybench.engine.json.Suggestions;
import toybench.engine.prove.Budget;
import toybench.engine.prove.Prover;
import toybench.engine.prove.Verdict;
import toybench.engine.prove.Watcher;
import toybench.engine.sim.Game;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.launcher.session.Opening;

@Command(name = "prove", description = "Searches for a way to win each level.")
final class ProveCommand implements Callable<Integer> {
  private static final String ALL = "all";

  private final Terminal terminal;

  @Mixin private GameOptions options = new GameOptions();

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description = "How long each search may take; 60 by default.")
  private double seconds = 60;

  @Option(
      names = "--quest",
      paramLabel = "NAME",
      description = "What to search for: win (the default), another of the level's quests, or all.")
  private String wanted = Quest.WIN;

  @Option(names = "--quick", description = "Stops at the first way found, without shortening it.")
  private boolean quick;

  @Option(
      names = "--record",
      paramLabel = "FILE",
      description = "Saves the proof as a replay. Several go to FILE-LEVEL[-QUEST].json.")
  private @Nullable Path recordTo;

  @Option(names = "--json", description = "Prints one line of JSON for each search.")
  private boolean json;

  private record Task<S>(RunSetup setup, Quest<S> quest) {}

  ProveCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    if (!(seconds > 0 && Double.isFinite(seconds))) {
      throw new BadInputException("--budget: allowed: a number of seconds above 0");
    }
    return prove(options.game(terminal), options.opening(terminal, false, true, null));
  }

  private <S extends Simulation<S>> int prove(Game<S> game, Opening opening) {
    Prover<S> prover =
        new Prover<>(game, opening.content().pack().builtIn(), opening.content().current());
    Budget budget =
        quick ? Budget.ofSeconds(seconds).withoutShortening() : Budget.ofSeconds(seconds);
    List<Task<S>> tasks = tasks(game, opening);
    int answer = Toybench.YES;
    for (Task<S> task : tasks) {
      Verdict verdict = prover.prove(task.setup(), task.quest(), budget, Watcher.NOBODY);
      ProofReport report = new ProofReport(task.setup().level(), task.quest().name(), verdict);
      report.print(json, terminal);
      if (!verdict.proved()) {
        answer = Toybench.NO;
      } else if (recordTo != null) {
        Path file = tasks.size() == 1 ? recordTo : oneOfSeveral(recordTo, task);
        verdict.proof().orElseThrow().replay().save(file);
      }
    }
    return answer;
  }

  /** A level that lacks the quest asked for is passed over, as long as some level has it. */
  private <S extends Simulation<S>> List<Task<S>> tasks(Game<S> game, Opening opening) {
    Content content = opening.content().current();
    RunSetup first = opening.setup(game, Map.of());
    List<Task<S>> offered = new ArrayList<>();
    for (String level : opening.level() == null ? game.levels(content) : List.of(first.level())) {
      RunSetup setup = new RunSetup(first.seed(), level, first.options());
      game.quests(content, setup).forEach(quest -> offered.add(new Task<>(setup, quest)));
    }
    if (offered.isEmpty()) {
      throw new BadInputException(
          game.id() + " has nothing to prove; 'sim' lets a bot play it instead");
    }
    List<Task<S>> tasks =
        offered.stream()
            .filter(task -> wanted.equals(ALL) || wanted.equals(task.quest().name()))
            .toList();
    if (tasks.isEmpty()) {
      List<String> names = new ArrayList<>(List.of(ALL));
      offered.stream().map(task -> task.quest().name()).distinct().forEach(names::add);
      throw new BadInputException(
          "unknown quest \"" + wanted + "\"; " + Suggestions.hint(wanted, names));
    }
    return tasks;
  }

  private static Path oneOfSeveral(Path named, Task<?> task) {
    String quest = task.quest().name();
    String stem = named.toString().replaceFirst("(?i)\\.json$", "");
    return Path.of(
        stem + "-" + task.setup().level() + (quest.equals(Quest.WIN) ? "" : "-" + quest) + ".json");
  }
}
