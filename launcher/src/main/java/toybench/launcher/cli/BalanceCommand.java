package toybench.launcher.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import toybench.engine.BadInputException;
import toybench.engine.balance.Comparison;
import toybench.engine.balance.Lab;
import toybench.engine.balance.Progress;
import toybench.engine.balance.ProofCheck;
import toybench.engine.balance.Series;
import toybench.engine.balance.StudyCsv;
import toybench.engine.content.Content;
import toybench.engine.document.UserFiles;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Game;
import toybench.launcher.session.Opening;

@Command(
    name = "balance",
    description = "Lets a bot play the same seeds with and without --set, and compares them.")
final class BalanceCommand implements Callable<Integer> {
  private static final int SECONDS_BETWEEN_REMARKS = 5;

  private final Terminal terminal;

  @Mixin private GameOptions options = new GameOptions();

  @Option(
      names = "--runs",
      paramLabel = "N",
      description = "How many seeds, counting up; " + Series.DEFAULT_RUNS + " by default.")
  private int runs = Series.DEFAULT_RUNS;

  @Option(
      names = "--bot",
      paramLabel = "BOT",
      description = "idle, casual (the default) or expert.")
  private BotSkill skill = BotSkill.CASUAL;

  @Option(names = "--csv", paramLabel = "FILE", description = "Saves a row for each run.")
  private @Nullable Path csv;

  @Option(
      names = "--prove",
      negatable = true,
      description = "Names the levels that no longer prove. On by default, except with --json.")
  private @Nullable Boolean prove;

  @Option(
      names = "--ticks",
      paramLabel = "N",
      description = "What each search may play; " + ProofCheck.DEFAULT_TICKS + " by default.")
  private long ticks = ProofCheck.DEFAULT_TICKS;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "One for each core by default. No result depends on it.")
  private int threads = Lab.cores();

  @Option(names = "--json", description = "Prints one line of JSON.")
  private boolean json;

  BalanceCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Game<?> game = options.game(terminal);
    checkOptions();
    Opening opening = options.opening(terminal, false, true, skill);
    Content changed = opening.content().current();
    Series base =
        new Series(game, opening.content().onDisk(), skill, opening.setup(game, Map.of()), runs);
    Lab lab = new Lab(threads);
    if (csv != null) {
      UserFiles.checkSavable(csv);
    }
    Comparison comparison = followed(lab, "runs played", () -> lab.compare(base, changed));
    ProofCheck proofs = Objects.requireNonNullElse(prove, !json) ? prove(lab, base, opening) : null;
    BalanceReport report = new BalanceReport(comparison, List.copyOf(options.keysSet()), proofs);
    if (json) {
      terminal.printJson(report.toJson());
    } else {
      report.toText().forEach(terminal.out()::println);
    }
    report.faults().forEach(terminal.err()::println);
    if (csv != null) {
      UserFiles.save(csv, StudyCsv.of(comparison).getBytes(StandardCharsets.UTF_8));
    }
    return report.exitCode();
  }

  private void checkOptions() {
    if (options.keysSet().isEmpty()) {
      throw new BadInputException("there is nothing to compare; give a change as --set KEY=NUMBER");
    }
    checkRange("--runs", runs, Series.MAX_RUNS);
    checkRange("--threads", threads, Lab.MAX_THREADS);
    if (ticks < 1) {
      throw new BadInputException("--ticks: found " + ticks + "; allowed: 1 or more");
    }
  }

  private static void checkRange(String option, int found, int most) {
    if (found < 1 || found > most) {
      throw new BadInputException(option + ": found " + found + "; allowed: 1 to " + most);
    }
  }

  private ProofCheck prove(Lab lab, Series base, Opening opening) {
    Content changed = opening.content().current();
    Content builtIn = opening.content().pack().builtIn();
    List<String> levels =
        opening.level() == null ? base.game().levels(changed) : List.of(base.first().level());
    return followed(lab, "levels searched", () -> lab.prove(base, changed, builtIn, levels, ticks));
  }

  /** Does one of the lab's jobs, and now and then says how far it has got. */
  private <T> T followed(Lab lab, String what, Supplier<T> job) {
    Runnable remark =
        () -> {
          Progress progress = lab.progress();
          terminal.err().println(progress.done() + " of " + progress.total() + " " + what);
        };
    // Closing it ends the remarks.
    try (ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor()) {
      var _ =
          clock.scheduleWithFixedDelay(
              remark, SECONDS_BETWEEN_REMARKS, SECONDS_BETWEEN_REMARKS, TimeUnit.SECONDS);
      return job.get();
    }
  }
}
