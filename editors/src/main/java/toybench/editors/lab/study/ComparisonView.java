package toybench.editors.lab.study;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import toybench.editors.lab.chart.EvenColumns;
import toybench.editors.lab.chart.Plot;
import toybench.editors.lab.chart.Ring;
import toybench.editors.lab.chart.Ruler;
import toybench.editors.lab.chart.Whisker;
import toybench.editors.lab.setup.Form;
import toybench.editors.lab.setup.Side;
import toybench.engine.balance.Comparison;
import toybench.engine.balance.Difference;
import toybench.engine.balance.Estimate;
import toybench.engine.balance.Figure;
import toybench.engine.balance.RunResult;
import toybench.engine.balance.Sample;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** A comparison: the verdict, the three figures side by side, and every run. */
final class ComparisonView {
  private static final double GAP = 8;
  private static final int CROWDED_RUNS = 100;

  private final Desk desk;
  private final Words words;
  private final Readings readings;
  private final Comparison comparison;
  private final SortedMap<Side, Sample> sides;

  ComparisonView(Desk desk, Comparison comparison) {
    this.desk = desk;
    this.comparison = comparison;
    words = desk.words();
    readings = desk.readings();
    sides = new TreeMap<>(Map.of(Side.A, comparison.base(), Side.B, comparison.changed()));
  }

  /** {@code alike} says that the two settings were one and the same. */
  Node node(boolean alike) {
    VBox node = Widgets.column("lab-stack", verdict(alike));
    desk.failures(List.copyOf(sides.values())).ifPresent(node.getChildren()::add);
    VBox list = Widgets.styled(new RunList(readings, sides, desk::watch).node(), "lab-card");
    node.getChildren()
        .addAll(
            new EvenColumns(250, GAP, Readings.FIGURES.stream().map(this::card).toList()),
            Form.text(words.get("lab.compare.ranges"), "soft"),
            new EvenColumns(400, GAP, List.of(plot(), list)));
    return node;
  }

  private Node verdict(boolean alike) {
    int runs = comparison.base().runs().size();
    if (comparison.identical()) {
      return Desk.verdict(
          Icon.CHECK,
          words.get("lab.verdict.same"),
          words.get(alike ? "lab.verdict.same.alike" : "lab.verdict.same.why", runs),
          false);
    }
    if (!comparison.significant()) {
      String why =
          runs < Comparison.FEWEST_TELLING_RUNS
              ? words.get("lab.verdict.unclear.few", Comparison.FEWEST_TELLING_RUNS)
              : words.get("lab.verdict.unclear.why", runs);
      return Desk.verdict(Icon.QUESTION, words.get("lab.verdict.unclear"), why, false);
    }
    List<String> changes =
        Readings.FIGURES.stream()
            .filter(figure -> comparison.difference(figure).significant())
            .map(figure ->
                words.get(
                    "lab.verdict."
                        + Words.keyOf(figure)
                        + (comparison.difference(figure).estimate().value() > 0 ? ".up" : ".down")))
            .toList();
    return Desk.verdict(
        Icon.WARNING,
        words.get("lab.verdict.differs", readings.list(changes)),
        words.get("lab.verdict.differs.why", runs),
        true);
  }

  private Region card(Figure figure) {
    Ruler ruler =
        Readings.ruler(
            figure, sides.values().stream().map(sample -> sample.estimate(figure)).toList());
    double full = figure == Figure.WIN_RATE ? 1 : values(figure).max().orElse(1);
    HBox rings = Widgets.row("rings");
    VBox intervals = Widgets.column("intervals");
    sides.forEach((side, sample) -> {
      Estimate estimate = sample.estimate(figure);
      Ring ring = new Ring(estimate.value() / full, readings.of(figure, estimate.value()));
      ring.setId("lab-" + figure.key() + "-" + Words.keyOf(side));
      rings
          .getChildren()
          .add(Widgets.styled(Widgets.row("ring-side", side.badge(), ring), side.styleClass()));
      Label span = Widgets.label("soft", "interval-text");
      span.setText(readings.interval(figure, estimate));
      HBox row =
          Widgets.row(
              "interval", side.badge(), Widgets.growing(new Whisker(estimate, ruler)), span);
      intervals.getChildren().add(Widgets.styled(row, side.styleClass()));
    });
    Difference difference = comparison.difference(figure);
    Label standing = Widgets.label(words.text(standing(difference)), "standing");
    Widgets.mark(standing, "clear", difference.significant());
    HBox head =
        Widgets.row(
            "card-head", Widgets.growing(Form.text(readings.name(figure), "card-title")), standing);
    Estimate shift = difference.estimate();
    String change =
        words.get(
            "lab.difference",
            readings.change(figure, shift.value()),
            readings.changeInterval(figure, shift));
    return Widgets.column("lab-card", head, rings, intervals, Form.text(change));
  }

  private static String standing(Difference difference) {
    if (!difference.significant()) {
      return "lab.standing.unclear";
    }
    return difference.estimate().value() > 0 ? "lab.standing.up" : "lab.standing.down";
  }

  /** Each run's score against how long it lasted, so that odd runs stand out. */
  private Region plot() {
    Plot plot = new Plot(scale(Figure.SECONDS), scale(Figure.SCORE));
    Widgets.mark(plot, "crowded", comparison.base().runs().size() > CROWDED_RUNS);
    HBox legend =
        Widgets.row("legend", Widgets.growing(Form.text(words.get("lab.compare.plot"), "strong")));
    sides.forEach((side, sample) -> {
      legend
          .getChildren()
          .addAll(Widgets.styled(new Region(), "dot", side.styleClass()), side.badge());
      sample.runs().stream()
          .filter(run -> !run.failed())
          .forEach(run ->
              plot.mark(dot(side, sample, run), new Point2D(run.seconds(), (double) run.score())));
    });
    VBox.setVgrow(plot, Priority.ALWAYS);
    return Widgets.column("lab-card", legend, Widgets.styled(plot, "run-plot"));
  }

  private Node dot(Side side, Sample sample, RunResult run) {
    Region dot = Widgets.styled(new Region(), "dot", side.styleClass());
    dot.setOnMouseClicked(_ -> desk.watch(sample.series(), run.seed()));
    // Thousands of tooltips would be slow to make, so each is made when it is first wanted.
    dot.setOnMouseEntered(_ -> {
      dot.setOnMouseEntered(null);
      Tooltip.install(dot, new Tooltip(side + " #" + run.seed() + " · " + readings.of(run)));
    });
    return dot;
  }

  private Plot.Scale scale(Figure figure) {
    DoubleSummaryStatistics span = values(figure).summaryStatistics();
    return readings.scale(figure, Ruler.over(span.getMin(), span.getMax(), 4));
  }

  private DoubleStream values(Figure figure) {
    return sides.values().stream()
        .flatMap(sample -> sample.runs().stream())
        .filter(run -> !run.failed())
        .mapToDouble(figure::of);
  }
}
