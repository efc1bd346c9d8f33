package toybench.engine.balance;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.csv.Csv;
import toybench.engine.json.Decimals;
import toybench.engine.prove.Verdict;

/** Each kind of study as the text of a CSV file, with a header row. A figure not known is blank. */
public final class StudyCsv {
  private static final int DECIMALS = 4;

  private StudyCsv() {}

  /** A row for each run, with the two runs of a seed together, and a column for each change. */
  public static String of(Comparison comparison) {
    List<String> keys = List.copyOf(comparison.changes().keySet());
    List<String> base = setting(comparison.base().series(), keys);
    List<String> changed = setting(comparison.changed().series(), keys);
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        join(
            List.of("seed", "setting", "outcome", "score", "seconds", "hash", "error"),
            join(seriesHeader(comparison.base().series()), keys)));
    for (Comparison.Pair pair : comparison.pairs()) {
      rows.add(join(run("base", pair.base()), base));
      rows.add(join(run("changed", pair.changed()), changed));
    }
    return Csv.write(rows);
  }

  /** A row for each cell. */
  public static String of(HeatMap map) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(join(seriesHeader(map.cell(0, 0).series()), figuresHeader()));
    map.cells().forEach(cell -> rows.add(join(series(cell.series()), figures(cell))));
    return Csv.write(rows);
  }

  /** A row for each value that was played. */
  public static String of(Sweep sweep) {
    List<List<String>> rows = new ArrayList<>();
    List<String> about =
        sweep.points().isEmpty()
            ? List.of()
            : seriesHeader(sweep.points().getFirst().sample().series());
    rows.add(join(List.of(sweep.key()), join(figuresHeader(), about)));
    for (Sweep.Point point : sweep.points()) {
      Sample sample = point.sample();
      rows.add(
          join(
              List.of(Decimals.format(point.value())),
              join(figures(sample), series(sample.series()))));
    }
    return Csv.write(rows);
  }

  /** A row for each level. */
  public static String of(ProofCheck check) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("level", "standing", "proofSeconds", "searchSeconds", "furthest", "error"));
    for (ProofCheck.Level level : check.levels()) {
      rows.add(
          join(
              List.of(level.level(), level.standing().key()),
              join(search(level.changed()), List.of(orBlank(level.failure())))));
    }
    return Csv.write(rows);
  }

  private static List<String> search(@Nullable Verdict verdict) {
    return verdict == null
        ? List.of("", "", "")
        : List.of(
            verdict.proof().map(proof -> number(proof.seconds())).orElse(""),
            number(verdict.searchSeconds()),
            verdict.proved() ? "" : verdict.furthest());
  }

  private static List<String> run(String setting, RunResult run) {
    return List.of(
        String.valueOf(run.seed()),
        setting,
        run.failed() ? "error" : run.outcome().name().toLowerCase(Locale.ROOT),
        run.failed() ? "" : String.valueOf(run.score()),
        number(run.seconds()),
        run.hash(),
        orBlank(run.failure()));
  }

  private static List<String> setting(Series series, List<String> keys) {
    return join(
        series(series),
        keys.stream().map(key -> Decimals.format(series.content().tunable(key).value())).toList());
  }

  private static List<String> seriesHeader(Series series) {
    return join(List.of("game", "bot", "level"), List.copyOf(series.first().options().keySet()));
  }

  private static List<String> series(Series series) {
    return join(
        List.of(series.game().id(), series.bot().toString(), series.first().level()),
        List.copyOf(series.first().options().values()));
  }

  private static List<String> figuresHeader() {
    List<String> cells = new ArrayList<>();
    for (Figure figure : Figure.values()) {
      cells.addAll(List.of(figure.key(), figure.key() + "Low", figure.key() + "High"));
    }
    return join(cells, List.of("firstSeed", "runs", "errors"));
  }

  private static List<String> figures(Sample sample) {
    List<String> cells = new ArrayList<>();
    for (Figure figure : Figure.values()) {
      Estimate estimate = sample.estimate(figure);
      cells.addAll(
          List.of(number(estimate.value()), number(estimate.low()), number(estimate.high())));
    }
    cells.add(String.valueOf(sample.series().first().seed()));
    cells.add(String.valueOf(sample.runs().size()));
    cells.add(String.valueOf(sample.failures().size()));
    return cells;
  }

  private static String number(double value) {
    return Double.isFinite(value)
        ? BigDecimal.valueOf(value)
            .setScale(DECIMALS, RoundingMode.HALF_EVEN)
            .stripTrailingZeros()
            .toPlainString()
        : "";
  }

  private static String orBlank(@Nullable String text) {
    return Objects.requireNonNullElse(text, "");
  }

  private static List<String> join(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
