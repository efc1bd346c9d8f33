package toybench.editors.lab.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import toybench.editors.lab.chart.EvenColumns;
import toybench.editors.lab.chart.HeatGrid;
import toybench.editors.lab.setup.Form;
import toybench.editors.lab.setup.Names;
import toybench.editors.lab.setup.Plan;
import toybench.editors.lab.setup.Side;
import toybench.engine.balance.Axis;
import toybench.engine.balance.Estimate;
import toybench.engine.balance.Figure;
import toybench.engine.balance.HeatMap;
import toybench.engine.balance.Sample;
import toybench.engine.balance.Series;
import toybench.engine.balance.StudyCsv;
import toybench.ui.widget.Widgets;

/** Which pairs of two choices, such as a hero and a weapon, do best under setting B? */
public final class HeatStudy implements Study<HeatMap> {
  private static final int USUAL_RUNS = 4;
  private static final int SHADES = 5;

  private record Question(Plan plan, String rows, String columns, double runs) {}

  private final Desk desk;
  private final Names names;
  private final List<Axis> axes;
  private final DoubleProperty runs = new SimpleDoubleProperty(USUAL_RUNS);
  private Axis rows;
  private Axis columns;

  public HeatStudy(Desk desk) {
    this.desk = desk;
    names = desk.experiment().names();
    // Those that offer a real choice come first.
    axes =
        desk.experiment().axes().stream()
            .sorted(Comparator.comparing(axis -> axis.values().size() < 2))
            .toList();
    rows = axes.getFirst();
    columns = axes.get(Math.min(1, axes.size() - 1));
  }

  @Override
  public String id() {
    return "heat";
  }

  @Override
  public Node controls() {
    ComboBox<Axis> down = Form.picker("lab-rows", axes, rows, names::of, axis -> rows = axis);
    ComboBox<Axis> across =
        Form.picker("lab-columns", axes, columns, names::of, axis -> columns = axis);
    keepApart(down, across);
    keepApart(across, down);
    return Widgets.styled(
        new FlowPane(
            Form.named(desk.words().get("lab.heat.rows"), down),
            Form.named(desk.words().get("lab.heat.columns"), across),
            desk.runsField("lab.heat.runs", runs)),
        "study-controls");
  }

  @Override
  public Record question() {
    return new Question(desk.plan().onlyB(), rows.name(), columns.name(), runs.get());
  }

  @Override
  public Optional<String> obstacle() {
    return axes.size() < 2 ? Optional.of(desk.words().get("lab.heat.none")) : Optional.empty();
  }

  @Override
  public Job<HeatMap> job() {
    Series series = desk.experiment().series(Side.B, runs.intValue());
    Axis down = offered(rows, series);
    Axis across = offered(columns, series);
    return new Job<>(lab -> lab.heatMap(series, down, across), this::view, StudyCsv::of);
  }

  /** Choosing what the other side has swaps the two. */
  private static void keepApart(ComboBox<Axis> one, ComboBox<Axis> other) {
    one.valueProperty()
        .subscribe((before, now) -> {
          if (now.equals(other.getValue())) {
            other.setValue(before);
          }
        });
  }

  /** Setting B may lack what the pack adds. */
  private static Axis offered(Axis axis, Series series) {
    return Axis.of(series.game(), series.content()).stream()
        .filter(each -> each.name().equals(axis.name()))
        .findFirst()
        .orElse(axis);
  }

  private Node view(HeatMap map) {
    String caption =
        desk.words()
            .get(
                "lab.heat.caption",
                names.of(map.rows()),
                names.of(map.columns()),
                map.cell(0, 0).runs().size());
    return desk.byFigure(caption, map.cells(), figure -> grid(map, figure));
  }

  private Node grid(HeatMap map, Figure figure) {
    DoubleSummaryStatistics span =
        map.cells().stream()
            .mapToDouble(cell -> cell.estimate(figure).value())
            .filter(Double::isFinite)
            .summaryStatistics();
    double least = figure == Figure.WIN_RATE ? 0 : span.getMin();
    double most = figure == Figure.WIN_RATE ? 1 : span.getMax();
    List<String> down = namesOn(map.rows());
    List<String> across = namesOn(map.columns());
    List<Button> cells = new ArrayList<>();
    for (int row = 0; row < down.size(); row++) {
      for (int column = 0; column < across.size(); column++) {
        Sample sample = map.cell(row, column);
        double share =
            most > least ? (sample.estimate(figure).value() - least) / (most - least) : 0;
        Button cell = cell(down.get(row) + " × " + across.get(column), sample, figure);
        cell.setId("lab-cell-" + row + "-" + column);
        cells.add(Widgets.styled(cell, "heat-" + Math.min(SHADES - 1, (int) (share * SHADES))));
      }
    }
    return Widgets.column(
        "lab-stack", new HeatGrid(down, across, cells), legend(figure, least, most));
  }

  private Button cell(String title, Sample sample, Figure figure) {
    Estimate estimate = sample.estimate(figure);
    String detail = title + "\n" + desk.readings().inFull(figure, estimate);
    Button cell =
        Widgets.button(
            "",
            new SimpleStringProperty(desk.readings().of(figure, estimate.value())),
            () -> desk.listRuns(title, sample),
            "heat-cell");
    cell.setTooltip(new Tooltip(detail));
    cell.setAccessibleText(detail);
    cell.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
    return cell;
  }

  private Node legend(Figure figure, double least, double most) {
    HBox shades = Widgets.row("heat-shades");
    for (int shade = 0; shade < SHADES; shade++) {
      shades.getChildren().add(Widgets.styled(new Region(), "heat-shade", "heat-" + shade));
    }
    HBox scale =
        Widgets.row(
            "legend",
            Form.text(desk.readings().of(figure, least)),
            shades,
            Form.text(desk.readings().of(figure, most)));
    return new EvenColumns(
        300, 8, List.of(scale, Form.text(desk.words().get("lab.heat.hint"), "soft")));
  }

  private List<String> namesOn(Axis axis) {
    return axis.values().stream().map(value -> names.of(axis, value)).toList();
  }
}
