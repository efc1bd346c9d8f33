package toybench.engine.balance;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Finds what differs between two runs of each seed. */
final class PairedTest {
  /** The normal distribution's 97.5th percentile. */
  private static final double Z = 1.959964;

  private final int draws;

  PairedTest(int draws) {
    this.draws = draws;
  }

  Map<Figure, Difference> differences(List<Comparison.Pair> pairs) {
    List<Comparison.Pair> whole = pairs.stream().filter(Comparison.Pair::whole).toList();
    double[][] bySeed =
        Arrays.stream(Figure.values())
            .map(figure ->
                whole.stream()
                    .mapToDouble(pair -> figure.of(pair.changed()) - figure.of(pair.base()))
                    .toArray())
            .toArray(double[][]::new);
    List<Difference> tested = new SignFlips(bySeed, draws).results();
    Map<Figure, Difference> differences = new EnumMap<>(Figure.class);
    int row = 0;
    for (Figure figure : Figure.values()) {
      Difference found = tested.get(row);
      differences.put(
          figure,
          figure == Figure.WIN_RATE ? new Difference(rateChange(bySeed[row]), found.p()) : found);
      row++;
    }
    return Collections.unmodifiableMap(differences);
  }

  /**
   * Bonett and Price's interval for paired rates. It counts one more win gained and one more lost,
   * so a few seeds that all end alike do not pass for certainty.
   */
  private static Estimate rateChange(double[] bySeed) {
    if (bySeed.length == 0) {
      return Estimate.unbounded(Double.NaN);
    }
    double seeds = bySeed.length + 2.0;
    double gained = (Arrays.stream(bySeed).filter(change -> change > 0).count() + 1.0) / seeds;
    double lost = (Arrays.stream(bySeed).filter(change -> change < 0).count() + 1.0) / seeds;
    double centre = gained - lost;
    double reach = Z * Math.sqrt((gained + lost - centre * centre) / seeds);
    return new Estimate(
        Estimate.mean(bySeed), Math.max(-1, centre - reach), Math.min(1, centre + reach));
  }
}
