package toybench.engine.balance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import toybench.engine.sim.Cancellation;
import toybench.engine.sim.Dice;

/**
 * A paired permutation test of several figures at once. If a change does nothing, each seed's two
 * runs could as well be swapped, which flips the sign of its differences. So the test asks how
 * often swapping some seeds gives as large a mean. That assumes no shape: it holds for wins and
 * losses, for skewed scores, for few runs, and for differences that are all alike.
 *
 * <p>The correction is Westfall and Young's step-down: a seed's figures are swapped together, and
 * each is held against the largest of them. Unlike Bonferroni's it costs nothing for a figure that
 * never varies, or for two that say the same.
 */
final class SignFlips {
  /** Enough to tell a p of 0.05 to within 0.005. */
  static final int USUAL_DRAWS = 9_999;

  /** Sums that differ by less than this are the same but for rounding. */
  private static final double TIE = 1e-9;

  private final double[][] differences;
  private final int seeds;

  /** The figures' numbers, from the one that stands out least. */
  private final int[] weakestFirst;

  private final double[] lengths;
  private final double[] observed;
  private final int[] timesMatched;
  private final double[][] swappedMeans;
  private int draws;

  /**
   * Tries every way to swap, or as many random ones as allowed. They are the same each time.
   *
   * @param differences for each figure, one for each seed
   */
  SignFlips(double[][] differences, int mostDraws) {
    this.differences = differences;
    int figures = differences.length;
    seeds = differences[0].length;
    lengths = new double[figures];
    observed = new double[figures];
    for (int figure = 0; figure < figures; figure++) {
      lengths[figure] = Math.sqrt(Arrays.stream(differences[figure]).map(d -> d * d).sum());
      observed[figure] = standing(figure, Arrays.stream(differences[figure]).sum());
    }
    weakestFirst =
        IntStream.range(0, figures)
            .boxed()
            .sorted(Comparator.comparingDouble(figure -> observed[figure]))
            .mapToInt(Integer::intValue)
            .toArray();
    boolean everyWay = seeds < Integer.SIZE - 1 && (1 << seeds) - 1 <= mostDraws;
    int wanted = everyWay ? (1 << seeds) - 1 : mostDraws;
    timesMatched = new int[figures];
    swappedMeans = new double[figures][wanted];
    Dice dice = new Dice(seeds);
    long[] swapped = new long[Math.ceilDiv(seeds, Long.SIZE)];
    while (draws < wanted) {
      Cancellation.check();
      Arrays.setAll(swapped, _ -> everyWay ? draws + 1 : dice.nextLong());
      draw(swapped);
    }
  }

  /** Each figure's corrected p, with the interval of the shifts that it alone does not rule out. */
  List<Difference> results() {
    double[] p = new double[differences.length];
    double stronger = 0;
    for (int rank = weakestFirst.length - 1; rank >= 0; rank--) {
      int figure = weakestFirst[rank];
      // Swapping nothing is one of the ways, and always matches.
      stronger = Math.max(stronger, (timesMatched[figure] + 1.0) / (draws + 1));
      p[figure] = stronger;
    }
    List<Difference> results = new ArrayList<>();
    for (int figure = 0; figure < p.length; figure++) {
      results.add(new Difference(interval(figure), p[figure]));
    }
    return results;
  }

  /** Swaps the seeds whose bits are set. */
  private void draw(long[] swapped) {
    double largest = 0;
    for (int figure : weakestFirst) {
      double[] values = differences[figure];
      double keptSum = 0;
      double swappedSum = 0;
      long count = 0;
      for (int seed = 0; seed < seeds; seed++) {
        long bit = (swapped[seed / Long.SIZE] >>> (seed % Long.SIZE)) & 1;
        swappedSum += bit * values[seed];
        keptSum += (1 - bit) * values[seed];
        count += bit;
      }
      swappedMeans[figure][draws] = count == 0 ? Double.NaN : swappedSum / count;
      largest = Math.max(largest, standing(figure, keptSum - swappedSum));
      if (largest >= observed[figure] - TIE) {
        timesMatched[figure]++;
      }
    }
    draws++;
  }

  /** A sum on a scale that all figures share. It rises and falls with Student's t. */
  private double standing(int figure, double sum) {
    return lengths[figure] == 0 ? 0 : Math.abs(sum) / lengths[figure];
  }

  /** The test turned round: its ends are among the means of the swapped seeds (Hartigan). */
  private Estimate interval(int figure) {
    double mean = Estimate.mean(differences[figure]);
    double[] means =
        Arrays.stream(swappedMeans[figure]).filter(Double::isFinite).sorted().toArray();
    int outside = (int) ((means.length + 1) * Estimate.ALPHA / 2);
    return outside == 0
        ? Estimate.unbounded(mean)
        : new Estimate(
            mean,
            Math.min(mean, means[outside - 1]),
            Math.max(mean, means[means.length - outside]));
  }
}
