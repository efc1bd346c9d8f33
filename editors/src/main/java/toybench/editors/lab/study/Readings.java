package toybench.editors.lab.study;

import java.text.ListFormat;
import java.text.NumberFormat;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import toybench.editors.lab.chart.Plot;
import toybench.editors.lab.chart.Ruler;
import toybench.engine.balance.Estimate;
import toybench.engine.balance.Figure;
import toybench.engine.balance.RunResult;
import toybench.engine.balance.Sample;
import toybench.ui.text.Words;

/** Writes the lab's figures for people: rounded, with their units, in the user's language. */
record Readings(Words words) {
  /** In the order shown. */
  static final List<Figure> FIGURES = List.of(Figure.WIN_RATE, Figure.SECONDS, Figure.SCORE);

  private static final int SCALE_STEPS = 5;

  /** The first figure that is not the same in all of some samples. */
  static Figure telling(List<Sample> samples) {
    return FIGURES.stream()
        .filter(figure ->
            samples.stream().map(sample -> sample.estimate(figure).value()).distinct().count() > 1)
        .findFirst()
        .orElse(Figure.SCORE);
  }

  /** A ruler that holds some estimates, with their intervals. */
  static Ruler ruler(Figure figure, List<Estimate> estimates) {
    if (figure == Figure.WIN_RATE) {
      return new Ruler(0, 1, 0.25);
    }
    DoubleSummaryStatistics span =
        estimates.stream()
            .flatMapToDouble(each -> DoubleStream.of(each.low(), each.value(), each.high()))
            .filter(Double::isFinite)
            .summaryStatistics();
    return Ruler.over(span.getMin(), span.getMax(), SCALE_STEPS);
  }

  String name(Figure figure) {
    return words.get("lab.figure." + Words.keyOf(figure));
  }

  String of(Figure figure, double value) {
    return Double.isFinite(value)
        ? words.get("lab.amount." + Words.keyOf(figure), rounded(figure, value))
        : "–";
  }

  /** A change, with its sign. That of a rate is in percentage points. */
  String change(Figure figure, double value) {
    return Double.isFinite(value)
        ? words.get("lab.shift." + Words.keyOf(figure), signed(figure, value))
        : "–";
  }

  String interval(Figure figure, Estimate estimate) {
    return estimate.bounded()
        ? words.get("lab.interval", rounded(figure, estimate.low()), of(figure, estimate.high()))
        : words.get("lab.tooFew");
  }

  String changeInterval(Figure figure, Estimate estimate) {
    return estimate.bounded()
        ? words.get("lab.interval", signed(figure, estimate.low()), signed(figure, estimate.high()))
        : words.get("lab.tooFew");
  }

  String inFull(Figure figure, Estimate estimate) {
    return words.get(
        "lab.inFull", name(figure), of(figure, estimate.value()), interval(figure, estimate));
  }

  /** Some things in a phrase: "a, b and c". */
  String list(List<String> things) {
    return ListFormat.getInstance(
            words.language().locale(), ListFormat.Type.STANDARD, ListFormat.Style.FULL)
        .format(things);
  }

  /** How one run went. */
  String of(RunResult run) {
    String outcome = words.get("lab.outcome." + (run.failed() ? "failed" : run.outcome()));
    return outcome + " · " + of(Figure.SECONDS, run.seconds()) + " · " + words.number(run.score());
  }

  /** An upright axis for a figure. */
  Plot.Scale scale(Figure figure, Ruler ruler) {
    double factor = figure == Figure.WIN_RATE ? 100 : 1;
    return new Plot.Scale(
        words.get("lab.axis." + Words.keyOf(figure)), ruler, tick -> plain(tick * factor, 4));
  }

  String plain(double value, int mostDecimals) {
    NumberFormat format = NumberFormat.getNumberInstance(words.language().locale());
    format.setMaximumFractionDigits(mostDecimals);
    return format.format(Math.abs(value) < Math.pow(10, -mostDecimals) / 2 ? 0 : value);
  }

  private String rounded(Figure figure, double value) {
    return figure == Figure.WIN_RATE
        ? plain(100 * value, 0)
        : plain(value, Math.abs(value) < 100 ? 1 : 0);
  }

  private String signed(Figure figure, double value) {
    String size = rounded(figure, Math.abs(value));
    return size.equals("0") ? size : (value < 0 ? "−" : "+") + size;
  }
}
