package toybench.editors.lab.study;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import toybench.editors.lab.chart.Plot;
import toybench.editors.lab.chart.Ruler;
import toybench.editors.lab.setup.Form;
import toybench.editors.lab.setup.Plan;
import toybench.editors.lab.setup.Side;
import toybench.editors.sheet.Numbers;
import toybench.editors.tuner.HelpKey;
import toybench.engine.balance.Estimate;
import toybench.engine.balance.Figure;
import toybench.engine.balance.Sample;
import toybench.engine.balance.Series;
import toybench.engine.balance.StudyCsv;
import toybench.engine.balance.Sweep;
import toybench.engine.content.LiveContent;
import toybench.engine.content.Tunable;
import toybench.engine.json.Decimals;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** How does play change under setting B, as one number goes from low to high? */
public final class SweepStudy implements Study<Sweep> {
  private static final int USUAL_RUNS = 12;
  private static final int USUAL_STEPS = 7;
  private static final int MOST_STEPS = 25;

  private record Question(Plan plan, String key, List<Double> values, double runs) {}

  private final Desk desk;
  private final DoubleProperty from = new SimpleDoubleProperty();
  private final DoubleProperty to = new SimpleDoubleProperty();
  private final DoubleProperty steps = new SimpleDoubleProperty(USUAL_STEPS);
  private final DoubleProperty runs = new SimpleDoubleProperty(USUAL_RUNS);
  private final FlowPane controls = Widgets.styled(new FlowPane(), "study-controls");
  private Tunable swept;

  /** Until the tester chooses a number or runs a sweep, the number is the first that B changes. */
  private boolean settled;

  public SweepStudy(Desk desk) {
    this.desk = desk;
    swept = tunables().firstEntry().getValue();
    sweep(swept);
  }

  @Override
  public String id() {
    return "sweep";
  }

  @Override
  public Node controls() {
    List<LiveContent.Edit> edits = desk.experiment().changed().edits();
    if (!settled && !edits.isEmpty() && !edits.getFirst().now().equals(swept)) {
      sweep(edits.getFirst().now());
    }
    fillControls();
    return controls;
  }

  @Override
  public Record question() {
    return new Question(desk.plan().onlyB(), swept.key(), values(), runs.get());
  }

  @Override
  public Job<Sweep> job() {
    settled = true;
    Series series = desk.experiment().series(Side.B, runs.intValue());
    Tunable tunable = tunables().getOrDefault(swept.key(), swept);
    List<Double> values = values();
    return new Job<>(
        lab -> lab.sweep(series, tunable.key(), values),
        sweep -> view(sweep, tunable, series.runs()),
        StudyCsv::of);
  }

  /** From half the default to half as much again, or as far as B's own value. */
  private void sweep(Tunable tunable) {
    swept = tunable;
    Shape.Numeric range = tunable.range();
    double usual = usual(tunable);
    double reach = usual == 0 ? (range.max() - range.min()) / 10 : Math.abs(usual) / 2;
    from.set(Math.min(tunable.value(), range.nearest(readable(usual - reach))));
    to.set(Math.max(tunable.value(), range.nearest(readable(usual + reach))));
  }

  private void fillControls() {
    Runnable choose =
        () ->
            new NumberChooser(
                    desk,
                    tunable -> {
                      settled = true;
                      sweep(tunable);
                      fillControls();
                    })
                .open();
    Button number =
        Widgets.button("lab-number", Icon.PENCIL, new SimpleStringProperty(swept.key()), choose);
    number.setTooltip(new Tooltip(desk.words().get("lab.sweep.choose")));
    controls
        .getChildren()
        .setAll(
            number,
            desk.number("lab-from", "lab.sweep.from", from, swept.range()),
            desk.number("lab-to", "lab.sweep.to", to, swept.range()),
            desk.number("lab-steps", "lab.sweep.steps", steps, Form.whole(2, MOST_STEPS)),
            desk.runsField("lab.sweep.runs", runs));
  }

  private List<Double> values() {
    return Sweep.steps(swept, from.get(), to.get(), steps.intValue());
  }

  private Node view(Sweep sweep, Tunable tunable, int runsEach) {
    Words words = desk.words();
    VBox node = Widgets.column("lab-stack");
    if (!sweep.points().isEmpty()) {
      String caption = words.get("lab.sweep.caption", HelpKey.help(tunable, words), runsEach);
      List<Sample> samples = sweep.points().stream().map(Sweep.Point::sample).toList();
      node.getChildren()
          .add(desk.byFigure(caption, samples, figure -> curve(sweep.points(), tunable, figure)));
    }
    for (Sweep.Refusal refusal : sweep.refusals()) {
      node.getChildren()
          .add(
              Form.text(
                  words.get(
                      "lab.sweep.refused", Decimals.format(refusal.value()), refusal.reason()),
                  "refusal"));
    }
    return node;
  }

  private Node curve(List<Sweep.Point> all, Tunable tunable, Figure figure) {
    Words words = desk.words();
    Readings readings = desk.readings();
    double usual = usual(tunable);
    Ruler along =
        Ruler.over(
            Math.min(usual, all.getFirst().value()), Math.max(usual, all.getLast().value()), 8);
    String unit = Numbers.unit(tunable.range(), words);
    String title =
        unit.isEmpty() ? tunable.key() : words.get("lab.sweep.axis", tunable.key(), unit);
    List<Sweep.Point> points =
        all.stream().filter(point -> point.sample().estimate(figure).known()).toList();
    Ruler up =
        Readings.ruler(
            figure, points.stream().map(point -> point.sample().estimate(figure)).toList());
    Plot plot =
        new Plot(
            new Plot.Scale(title, along, tick -> readings.plain(tick, 6)),
            readings.scale(figure, up));
    plot.band(trace(points, figure, Estimate::low), trace(points, figure, Estimate::high));
    plot.flag(usual, words.get("lab.sweep.default", Decimals.format(usual)), "side-a");
    if (tunable.value() != usual
        && tunable.value() >= along.low()
        && tunable.value() <= along.high()) {
      plot.flag(
          tunable.value(),
          words.get("lab.sweep.yours", Decimals.format(tunable.value())),
          "side-b");
    }
    plot.line(trace(points, figure, Estimate::value), "curve");
    for (Sweep.Point point : points) {
      Estimate estimate = point.sample().estimate(figure);
      String name = tunable.key() + " = " + Decimals.format(point.value());
      String detail = name + "\n" + readings.inFull(figure, estimate);
      Button mark =
          Widgets.button(
              "lab-point-" + points.indexOf(point),
              new SimpleStringProperty(""),
              () -> desk.listRuns(name, point.sample()),
              "sweep-point");
      mark.setTooltip(new Tooltip(detail));
      mark.setAccessibleText(detail);
      plot.mark(mark, new Point2D(point.value(), estimate.value()));
    }
    return Widgets.column(
        "lab-stack",
        Widgets.styled(plot, "sweep-plot"),
        Form.text(words.get("lab.sweep.hint"), "soft"));
  }

  private static List<Point2D> trace(
      List<Sweep.Point> points, Figure figure, ToDoubleFunction<Estimate> part) {
    return points.stream()
        .map(point ->
            new Point2D(point.value(), part.applyAsDouble(point.sample().estimate(figure))))
        .toList();
  }

  /** The shipped value or, for what only the pack has, the one that B starts from. */
  private double usual(Tunable tunable) {
    Tunable start =
        desk.experiment().changed().baseline().tunables().getOrDefault(tunable.key(), tunable);
    return desk.experiment().builtIn().tunables().getOrDefault(tunable.key(), start).value();
  }

  private SequencedMap<String, Tunable> tunables() {
    return desk.experiment().changed().current().tunables();
  }

  private static double readable(double value) {
    return BigDecimal.valueOf(value).round(new MathContext(3)).doubleValue();
  }
}
