package toybench.engine.balance;

import java.util.Arrays;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;

/**
 * A mean with its 95% interval. With too few runs to give one, the ends are infinite; with no run
 * at all, the value is NaN too.
 */
public record Estimate(double value, double low, double high) {
  /** The level of every interval and test. */
  static final double ALPHA = 0.05;

  public boolean known() {
    return !Double.isNaN(value);
  }

  /** Whether there is an interval to show. */
  public boolean bounded() {
    return Double.isFinite(low) && Double.isFinite(high);
  }

  static Estimate unbounded(double value) {
    return new Estimate(value, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  /** Wilson's interval, which holds up when every run is won, or none. */
  static Estimate ofRate(int successes, int trials) {
    if (trials == 0) {
      return unbounded(Double.NaN);
    }
    Interval interval =
        BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(trials, successes, ALPHA);
    return new Estimate(
        (double) successes / trials,
        successes == 0 ? 0 : interval.getLowerBound(),
        successes == trials ? 1 : interval.getUpperBound());
  }

  /** Student's interval. It stops at 0 if no value is below that. */
  static Estimate ofMean(double[] values) {
    double mean = mean(values);
    if (values.length < 2) {
      return unbounded(mean);
    }
    double squares = Arrays.stream(values).map(value -> (value - mean) * (value - mean)).sum();
    if (squares == 0) {
      return new Estimate(mean, mean, mean);
    }
    Interval interval =
        NormalConfidenceInterval.MEAN.fromErrorRate(
            mean, squares / (values.length - 1), values.length, ALPHA);
    double floor =
        Arrays.stream(values).anyMatch(value -> value < 0) ? Double.NEGATIVE_INFINITY : 0;
    return new Estimate(mean, Math.max(floor, interval.getLowerBound()), interval.getUpperBound());
  }

  /** Measured from the first value, so that the mean of equal values is exactly that value. */
  static double mean(double[] values) {
    return values.length == 0
        ? Double.NaN
        : values[0] + Arrays.stream(values).map(value -> value - values[0]).sum() / values.length;
  }
}
