package toybench.engine.balance;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** The same seeds played under two settings. */
public record Comparison(Sample base, Sample changed, Map<Figure, Difference> differences) {
  /** With fewer seeds than this, no result can be significant: chance alone gives 1 in 16. */
  public static final int FEWEST_TELLING_RUNS = 6;

  /** One seed under both settings. */
  public record Pair(RunResult base, RunResult changed) {
    public long seed() {
      return base.seed();
    }

    /** Whether neither run threw. Only such pairs are tested. */
    public boolean whole() {
      return !base.failed() && !changed.failed();
    }
  }

  public Difference difference(Figure figure) {
    return Objects.requireNonNull(differences.get(figure));
  }

  /** Whether any figure differs by more than chance explains, at 5% for the three together. */
  public boolean significant() {
    return differences.values().stream().anyMatch(Difference::significant);
  }

  /** Whether every seed gave the very same figures under both settings. */
  public boolean identical() {
    return pairs().stream()
        .allMatch(pair ->
            pair.whole()
                && pair.base().outcome() == pair.changed().outcome()
                && pair.base().score() == pair.changed().score()
                && pair.base().seconds() == pair.changed().seconds());
  }

  /** The numbers that differ between the two settings, by key, with their changed values. */
  public SortedMap<String, Double> changes() {
    return changed.series().content().numbersChangedFrom(base.series().content());
  }

  public List<Pair> pairs() {
    return pair(base, changed);
  }

  static List<Pair> pair(Sample base, Sample changed) {
    return IntStream.range(0, base.runs().size())
        .mapToObj(index -> new Pair(base.runs().get(index), changed.runs().get(index)))
        .toList();
  }
}
