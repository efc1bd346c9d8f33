package toybench.editors.lab.study;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import toybench.editors.lab.chart.EvenColumns;
import toybench.editors.lab.setup.Form;
import toybench.editors.lab.setup.Side;
import toybench.engine.balance.RunResult;
import toybench.engine.balance.Sample;
import toybench.engine.balance.Series;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** Every run of one or two samples, a page of seeds at a time. Each is a button that plays it. */
final class RunList {
  private static final int PAGE = 5;
  private static final double NARROWEST_BUTTON = 214;

  private final Readings readings;
  private final ObjLongConsumer<Series> watch;
  private final SortedMap<Side, Sample> samples;
  private final List<RunResult> seeds;
  private final Label place = Widgets.label("soft");
  private final VBox rows = Widgets.column("run-rows");
  private final VBox node;
  private int page;

  /** {@code watch} plays the run of a seed. */
  RunList(Readings readings, Map<Side, Sample> samples, ObjLongConsumer<Series> watch) {
    this.readings = readings;
    this.watch = watch;
    this.samples = new TreeMap<>(samples);
    seeds = this.samples.firstEntry().getValue().runs();
    Words words = readings.words();
    HBox head =
        Widgets.row(
            "run-head",
            Widgets.growing(Form.text(words.get("lab.watch.any"), "strong")),
            place,
            Widgets.iconButton("lab-earlier", Icon.BACK, words.text("lab.earlier"), () -> turn(-1)),
            Widgets.iconButton("lab-later", Icon.NEXT, words.text("lab.later"), () -> turn(1)));
    node = Widgets.column("run-list", head, rows);
    turn(0);
  }

  VBox node() {
    return node;
  }

  private void turn(int pages) {
    int count = Math.ceilDiv(seeds.size(), PAGE);
    page = Math.floorMod(page + pages, count);
    place.setText(page + 1 + " / " + count);
    int end = Math.min(seeds.size(), (page + 1) * PAGE);
    rows.getChildren().setAll(IntStream.range(page * PAGE, end).mapToObj(this::row).toList());
  }

  private Node row(int index) {
    Label seed = Widgets.label("soft", "run-seed");
    seed.setText("#" + seeds.get(index).seed());
    List<Button> runs =
        samples.entrySet().stream()
            .map(side -> button(side.getKey(), side.getValue(), index))
            .toList();
    return Widgets.row(
        "run-row", seed, Widgets.growing(new EvenColumns(NARROWEST_BUTTON, 4, runs)));
  }

  private Button button(Side side, Sample sample, int index) {
    RunResult run = sample.runs().get(index);
    Button button =
        Widgets.button(
            "lab-run-" + Words.keyOf(side) + "-" + run.seed(),
            new SimpleStringProperty(readings.of(run)),
            () -> watch.accept(sample.series(), run.seed()),
            "run");
    button.setGraphic(Widgets.row("run-marks", side.badge(), Icon.PLAY.node()));
    button.setWrapText(true);
    return button;
  }
}
