package toybench.editors.lab.chart;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An axis whose ends and ticks are round numbers. */
public record Ruler(double low, double high, double step) {
  /** The ruler with about so many steps that holds a span. */
  public static Ruler over(double least, double most, int steps) {
    if (!(most > least)) {
      double only = Double.isFinite(least) ? least : 0;
      double reach = Math.max(1, Math.abs(only) / 10);
      return over(only >= 0 ? Math.max(0, only - reach) : only - reach, only + reach, steps);
    }
    double step = roundStep((most - least) / steps);
    return new Ruler(Math.floor(least / step) * step, Math.ceil(most / step) * step, step);
  }

  /** How far along a value lies, from 0 to 1. */
  public double share(double value) {
    return Math.clamp((value - low) / (high - low), 0, 1);
  }

  public List<Double> ticks() {
    return IntStream.rangeClosed(0, (int) Math.round((high - low) / step))
        .mapToObj(index -> low + index * step)
        .toList();
  }

  private static double roundStep(double rough) {
    double magnitude = Math.pow(10, Math.floor(Math.log10(rough)));
    return DoubleStream.of(1, 2, 5)
        .map(factor -> factor * magnitude)
        .filter(step -> step >= rough)
        .findFirst()
        .orElse(10 * magnitude);
  }
}
