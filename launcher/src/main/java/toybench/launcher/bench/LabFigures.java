package toybench.launcher.bench;

import java.time.Duration;
import java.util.List;
import toybench.engine.balance.Lab;
import toybench.engine.balance.Series;

/** How fast the Balance lab plays the same runs of the casual bot on one thread, and on two. */
public record LabFigures(double oneThreadRunsPerSecond, double twoThreadRunsPerSecond) {
  private static final int ROUNDS = 3;

  /** Each round lasts about half of {@code timed} on one thread, or two runs if that is longer. */
  public static LabFigures measure(Trial<?> trial, Duration timed) {
    Series series = lasting(trial, timed.toNanos() / 1e9 / 2);
    double one = Double.POSITIVE_INFINITY;
    double two = Double.POSITIVE_INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
      one = Math.min(one, seconds(series, 1));
      two = Math.min(two, seconds(series, 2));
    }
    int runs = 2 * series.runs();
    return new LabFigures(runs / one, runs / two);
  }

  public double speedUp() {
    return twoThreadRunsPerSecond / oneThreadRunsPerSecond;
  }

  private static Series lasting(Trial<?> trial, double wanted) {
    int seeds = 1;
    double took = seconds(trial.series(seeds), 1);
    while (took < wanted / 8 && 4 * seeds <= Series.MAX_RUNS) {
      seeds *= 4;
      took = seconds(trial.series(seeds), 1);
    }
    return trial.series(Math.clamp(Math.round(seeds * wanted / took), 1, Series.MAX_RUNS));
  }

  /** Each seed is played twice, as in a comparison. */
  private static double seconds(Series series, int threads) {
    long began = System.nanoTime();
    new Lab(threads).playAll(List.of(series, series));
    return (System.nanoTime() - began) / 1e9;
  }
}
