package toybench.launcher.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.balance.Comparison;
import toybench.engine.balance.Estimate;
import toybench.engine.balance.Figure;
import toybench.engine.balance.ProofCheck;
import toybench.engine.balance.ProofCheck.Standing;
import toybench.engine.balance.RunResult;
import toybench.engine.balance.Sample;
import toybench.engine.balance.Series;
import toybench.engine.json.Decimals;
import toybench.engine.json.Json;
import toybench.engine.prove.Verdict;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Quest;
import toybench.engine.sim.RunSetup;

/**
 * What a change did, for people and for scripts.
 *
 * @param keys of the numbers that were set, even to the value that they had
 * @param proofs null if no level was searched
 */
record BalanceReport(Comparison comparison, List<String> keys, @Nullable ProofCheck proofs) {
  private static final int MOST_FAULTS_NAMED = 3;

  ObjectNode toJson() {
    ObjectNode line = Json.object().put("runs", series().runs());
    put(comparison.base(), line.putObject("base"));
    put(comparison.changed(), line.putObject("changed"));
    line.put("significant", comparison.significant());
    if (proofs != null) {
      ArrayNode lost = line.putArray("noLongerProved");
      proofs.noLongerProved().forEach(level -> lost.add(level.level()));
    }
    return line;
  }

  List<String> toText() {
    List<String> lines = new ArrayList<>(heading());
    lines.add("");
    lines.addAll(ComparisonTable.lines(comparison));
    lines.add("");
    lines.add(finding());
    lines.addAll(caveats());
    lines.add("Brackets hold 95% intervals. These are bots' results, not people's.");
    if (!levels().isEmpty()) {
      lines.add("");
      lines.addAll(proofLines());
    }
    return lines;
  }

  /** What threw, in runs and in searches. */
  List<String> faults() {
    List<String> lines = new ArrayList<>(faults("without", comparison.base()));
    lines.addAll(faults("with", comparison.changed()));
    levels(Standing.FAILED)
        .forEach(
            level -> lines.add("The search of " + level.level() + " failed: " + level.failure()));
    return lines;
  }

  int exitCode() {
    if (!faults().isEmpty()) {
      return Toybench.INTERNAL_ERROR;
    }
    return levels(Standing.NO_LONGER_PROVED).isEmpty() ? Toybench.YES : Toybench.NO;
  }

  private List<String> heading() {
    Series series = series();
    RunSetup first = series.first();
    String seeds =
        series.runs() == 1
            ? "seed " + first.seed()
            : "%d seeds, %d to %d"
                .formatted(series.runs(), first.seed(), series.setup(series.runs() - 1).seed());
    String choices =
        first.options().entrySet().stream()
            .map(option -> ", " + option.getKey() + " " + option.getValue())
            .collect(Collectors.joining());
    List<String> lines = new ArrayList<>();
    lines.add(series.game().id() + ": level " + first.level() + choices);
    lines.add("The " + series.bot() + " bot played " + seeds + ", with and without this change:");
    for (String key : keys) {
      lines.add(
          "  %s from %s to %s"
              .formatted(key, value(comparison.base(), key), value(comparison.changed(), key)));
    }
    return lines;
  }

  private String finding() {
    if (comparison.identical()) {
      return "No difference: every seed gave the same figures.";
    }
    long tested = comparison.pairs().stream().filter(Comparison.Pair::whole).count();
    if (tested < Comparison.FEWEST_TELLING_RUNS) {
      return "Too few runs to tell: the test needs at least "
          + Comparison.FEWEST_TELLING_RUNS
          + ".";
    }
    if (!comparison.significant()) {
      return "No significant difference. More --runs may show a smaller one.";
    }
    return Arrays.stream(Figure.values())
        .filter(figure -> comparison.difference(figure).significant())
        .map(ComparisonTable::name)
        .collect(Collectors.joining(", ", "A significant difference, at the 5% level, in: ", "."));
  }

  /** Why the figures may say less than they seem to. */
  private List<String> caveats() {
    List<String> lines = new ArrayList<>();
    if (comparison.identical() && !comparison.changes().isEmpty()) {
      lines.add("The bot may never meet this change here. Try another --level, --option or --bot.");
    }
    double limit = series().game().timeLimitSeconds();
    if (Stream.concat(comparison.base().runs().stream(), comparison.changed().runs().stream())
        .allMatch(run -> run.seconds() >= limit)) {
      lines.add(
          "Every run was stopped unfinished at %s s, so only the score can differ.%s"
              .formatted(
                  Decimals.format(limit),
                  series().bot() == BotSkill.EXPERT ? "" : " Try --bot expert."));
    }
    return lines;
  }

  private List<String> proofLines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "Levels proved with the change: %d of %d."
            .formatted(levels(Standing.PROVED).size(), levels().size()));
    addSearches(lines, "No longer proved:", Standing.NO_LONGER_PROVED);
    addSearches(lines, "Not proved without the change either:", Standing.NEVER_PROVED);
    if (lines.size() > 1) {
      lines.add("A longer search may still find a way: give more --ticks, or use 'prove'.");
    }
    return lines;
  }

  private void addSearches(List<String> lines, String title, Standing standing) {
    if (!levels(standing).isEmpty()) {
      lines.add(title);
    }
    for (ProofCheck.Level level : levels(standing)) {
      Verdict verdict = Objects.requireNonNull(level.changed());
      lines.add("  " + new ProofReport(level.level(), Quest.WIN, verdict).toText());
    }
  }

  private static List<String> faults(String side, Sample sample) {
    List<RunResult> failures = sample.failures();
    if (failures.isEmpty()) {
      return List.of();
    }
    List<String> lines = new ArrayList<>();
    lines.add(
        "%d of %d runs %s the change failed, and count in no figure. 'sim' on the same seed gives the stack trace."
            .formatted(failures.size(), sample.runs().size(), side));
    failures.stream()
        .limit(MOST_FAULTS_NAMED)
        .map(run ->
            "  seed %d, %d s in: %s"
                .formatted(run.seed(), Math.round(run.seconds()), run.failure()))
        .forEach(lines::add);
    return lines;
  }

  private List<ProofCheck.Level> levels() {
    return proofs == null ? List.of() : proofs.levels();
  }

  private List<ProofCheck.Level> levels(Standing standing) {
    return levels().stream().filter(level -> level.standing() == standing).toList();
  }

  private Series series() {
    return comparison.base().series();
  }

  private static String value(Sample sample, String key) {
    return Decimals.format(sample.series().content().tunable(key).value());
  }

  private static void put(Sample sample, ObjectNode into) {
    for (Figure figure : Figure.values()) {
      Estimate mean = sample.estimate(figure);
      into.put(
          figure.key(), mean.known() ? Double.valueOf(Math.rint(mean.value() * 1e6) / 1e6) : null);
    }
  }
}
