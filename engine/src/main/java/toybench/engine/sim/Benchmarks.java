package toybench.engine.sim;

import org.jspecify.annotations.Nullable;

/**
 * What a game wants measured.
 *
 * @param scaling null for a game that has no crowd to grow
 */
public record Benchmarks(BenchScene busiest, @Nullable Scaling scaling) {
  /**
   * Two scenes that differ only in the size of a crowd. Each must keep its size, and its run must
   * go on, for {@link #SECONDS} from its moment.
   */
  public record Scaling(BenchScene small, BenchScene large) {
    public static final int SECONDS = 30;
  }

  public Benchmarks(BenchScene busiest) {
    this(busiest, null);
  }
}
