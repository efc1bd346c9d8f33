package toybench.editors.lab.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import toybench.editors.lab.chart.EvenColumns;
import toybench.editors.lab.setup.Experiment;
import toybench.editors.lab.setup.Form;
import toybench.editors.lab.setup.Plan;
import toybench.editors.lab.setup.Side;
import toybench.engine.balance.Figure;
import toybench.engine.balance.Lab;
import toybench.engine.balance.RunResult;
import toybench.engine.balance.Sample;
import toybench.engine.balance.Series;
import toybench.engine.content.Content;
import toybench.engine.json.Shape;
import toybench.engine.run.Replay;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Choices;
import toybench.ui.widget.Dialogs;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Widgets;

/** What every study works with. */
public record Desk(Experiment experiment, Dialogs dialogs, Notices notices, Screening screening) {
  /** The screen plots each run, which limits their number; the command line takes more. */
  private static final int MOST_RUNS = 2000;

  /** Shows a replay, which may take some work to make. */
  public interface Screening {
    /** A replay closes every dialog, so {@code onReturn} is run once it is left. */
    void show(Function<Lab, Replay> recording, Runnable onReturn);
  }

  Words words() {
    return experiment.words();
  }

  Readings readings() {
    return new Readings(words());
  }

  Plan plan() {
    return experiment.plan().get();
  }

  void watch(Series series, long seed) {
    watch(series, seed, () -> {});
  }

  void watch(Replay replay) {
    screening.show(_ -> replay, () -> {});
  }

  private void watch(Series series, long seed, Runnable onReturn) {
    Content builtIn = experiment.builtIn();
    screening.show(lab -> lab.replay(series, seed, builtIn), onReturn);
  }

  Node runsField(String key, DoubleProperty runs) {
    return number("lab-runs", key, runs, Form.whole(2, MOST_RUNS));
  }

  Node number(String id, String key, DoubleProperty value, Shape.Numeric range) {
    return Form.named(words().get(key), Form.number(id, value, range, words(), notices));
  }

  /** Lists the runs behind a cell or a point, to be watched. */
  void listRuns(String title, Sample sample) {
    Readings readings = readings();
    VBox card = Dialogs.card("lab-runs-dialog", new SimpleStringProperty(title));
    for (Figure figure : Readings.FIGURES) {
      card.getChildren().add(Form.text(readings.inFull(figure, sample.estimate(figure))));
    }
    Button close =
        Widgets.button(
            "lab-runs-close",
            words().text("close"),
            () -> dialogs.close(card),
            Dialogs.FIRST_FOCUS);
    RunList runs =
        new RunList(
            readings,
            Map.of(Side.B, sample),
            (series, seed) -> watch(series, seed, () -> dialogs.open(card)));
    card.getChildren().addAll(runs.node(), Widgets.growing(close));
    dialogs.open(card);
  }

  /** A view of one figure, under buttons that choose which. It starts on one that varies. */
  Node byFigure(String caption, List<Sample> samples, Function<Figure, Node> view) {
    ObjectProperty<Figure> shown = new SimpleObjectProperty<>(Readings.telling(samples));
    Choices<Figure> figures = new Choices<>("lab-figure", shown);
    Readings.FIGURES.forEach(
        figure -> figures.add(figure, new SimpleStringProperty(readings().name(figure))));
    VBox card =
        Widgets.column(
            "lab-card",
            new EvenColumns(330, 8, List.of(Form.text(caption, "strong"), figures.node())));
    failures(samples).ifPresent(card.getChildren()::add);
    VBox holder = Widgets.column("lab-stack");
    shown.subscribe(figure -> holder.getChildren().setAll(view.apply(figure)));
    card.getChildren().add(holder);
    return card;
  }

  /** A warning of the runs in which the game itself threw, if there were any. */
  Optional<Node> failures(List<Sample> samples) {
    List<RunResult> failed =
        samples.stream().flatMap(sample -> sample.failures().stream()).toList();
    return failed.stream()
        .findFirst()
        .map(run ->
            Form.text(
                words().get("lab.failures", failed.size(), String.valueOf(run.failure())),
                "refusal"));
  }

  /** A result in a sentence, with what backs it. */
  static Node verdict(Icon icon, String headline, String detail, boolean alarming) {
    Label head = Form.text(headline, "verdict-headline");
    head.setId("lab-verdict");
    VBox texts = Widgets.column("verdict-texts", head, Form.text(detail, "soft"));
    HBox verdict = Widgets.row("verdict", icon.node(), Widgets.growing(texts));
    Widgets.mark(verdict, "alarming", alarming);
    return verdict;
  }
}
