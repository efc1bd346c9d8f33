package toybench.engine.balance;

import java.util.Arrays;
import java.util.List;

/** A series that has been played, with its runs in the order of their seeds. */
public record Sample(Series series, List<RunResult> runs) {
  public Sample {
    runs = List.copyOf(runs);
  }

  public Estimate estimate(Figure figure) {
    double[] values = runs.stream().filter(run -> !run.failed()).mapToDouble(figure::of).toArray();
    return figure == Figure.WIN_RATE
        ? Estimate.ofRate((int) Arrays.stream(values).sum(), values.length)
        : Estimate.ofMean(values);
  }

  /** The runs that threw. */
  public List<RunResult> failures() {
    return runs.stream().filter(RunResult::failed).toList();
  }
}
