package toybench.engine.balance;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.IntStream;
import toybench.engine.content.Tunable;

/**
 * The same seeds played with one number at each of several values.
 *
 * @param points in rising order
 * @param refusals the values that the game would not run on
 */
public record Sweep(String key, List<Point> points, List<Refusal> refusals) {
  private static final MathContext READABLE = new MathContext(4);

  /** One value, and how it played. */
  public record Point(double value, Sample sample) {}

  /** One value, and the game's reason for refusing it. */
  public record Refusal(double value, String reason) {}

  /**
   * Values spread evenly from one end to the other, within a tunable's range. A whole number may
   * have fewer than asked for.
   */
  public static List<Double> steps(Tunable tunable, double from, double to, int count) {
    return IntStream.range(0, count)
        .mapToDouble(step ->
            step == 0
                ? from
                : step == count - 1 ? to : readable(from + (to - from) * step / (count - 1)))
        .map(tunable.range()::nearest)
        .sorted()
        .distinct()
        .boxed()
        .toList();
  }

  private static double readable(double value) {
    return BigDecimal.valueOf(value).round(READABLE).doubleValue();
  }
}
