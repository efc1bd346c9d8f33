package toybench.editors.lab;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.EditorHost;
import toybench.editors.lab.setup.Experiment;
import toybench.editors.lab.setup.Form;
import toybench.editors.lab.study.Study;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Scroller;
import toybench.ui.widget.Widgets;

/**
 * A study with its last result: its controls, Run and Export, and whether the result still holds.
 */
final class StudyPage<R> {
  /** A job that is done, with the question that it answered. */
  private record Answer<R>(Record question, Study.Job<R> job, R result) {}

  private final Study<R> study;
  private final Experiment experiment;
  private final EditorHost host;
  private final Jobs jobs;
  private final Words words;
  private final HBox controls = Widgets.row("study-own");
  private final Button run;
  private final Button export;
  private final Label stale;
  private final VBox body = Widgets.column("lab-results");
  private final Scroller scroller = new Scroller(body);
  private final VBox node;
  private final Label step = Widgets.paragraph("empty-step");
  private Optional<String> obstacle = Optional.empty();
  private @Nullable Answer<R> answer;

  StudyPage(Study<R> study, Experiment experiment, EditorHost host, Jobs jobs) {
    this.study = study;
    this.experiment = experiment;
    this.host = host;
    this.jobs = jobs;
    words = experiment.words();
    run = Widgets.button("lab-run", Icon.PLAY, words.text("lab.run"), this::run, "primary");
    export = Widgets.button("lab-export", Icon.SAVE, words.text("lab.export"), this::export);
    stale = Widgets.growing(Widgets.paragraph(words.text("lab.stale"), "lab-stale"));
    stale.setId("lab-stale");
    stale.setGraphic(Icon.WARNING.node());
    // Run is last, so that it stays under the pointer when Export appears.
    HBox actions = Widgets.row("study-actions", export, run);
    actions.setMinWidth(Region.USE_PREF_SIZE);
    controls.setMinWidth(0);
    BorderPane bar = Widgets.styled(new BorderPane(controls), "study-bar");
    bar.setMinHeight(Region.USE_PREF_SIZE);
    bar.widthProperty()
        .map(width -> width.doubleValue() < 560)
        .subscribe(narrow -> {
          bar.getChildren().remove(actions);
          (narrow ? bar.bottomProperty() : bar.rightProperty()).set(actions);
        });
    scroller.setFitToHeight(true);
    body.setMinHeight(Region.USE_PREF_SIZE);
    VBox.setVgrow(scroller, Priority.ALWAYS);
    node = Widgets.column("study-page", bar, stale, scroller);
    node.setMinSize(0, 0);
  }

  String id() {
    return study.id();
  }

  /** The page, made ready to show. */
  Node open() {
    Node own = study.controls();
    HBox.setHgrow(own, Priority.ALWAYS);
    controls.getChildren().setAll(own);
    showResult();
    return node;
  }

  void frame() {
    Widgets.mark(run, "waiting", jobs.busy());
    boolean outdated = answer != null && !answer.question().equals(study.question());
    Widgets.show(stale, outdated && !jobs.busy());
    Widgets.mark(body, "stale", outdated);
    if (answer == null) {
      step.setText(
          obstacle.orElseGet(() -> words.get(jobs.busy() ? "lab.busy" : study.nextStep())));
    }
  }

  private void run() {
    if (jobs.busy()) {
      host.notices().inform(words.get("lab.busy"));
      return;
    }
    try {
      Study.Job<R> job = study.job();
      Record question = study.question();
      jobs.start(
          "lab." + id() + ".progress",
          job.work(),
          result -> {
            answer = new Answer<>(question, job, result);
            showResult();
          });
    } catch (BadInputException unplayable) {
      host.notices().warn(words.get("lab.refused", String.valueOf(unplayable.getMessage())));
    }
  }

  private void showResult() {
    obstacle = study.obstacle();
    Widgets.show(run, obstacle.isEmpty());
    controls.setVisible(obstacle.isEmpty());
    Widgets.show(export, answer != null);
    Widgets.mark(body, "blank", answer == null);
    body.getChildren()
        .setAll(answer == null ? explanation() : answer.job().view().apply(answer.result()));
    scroller.setVvalue(0);
    frame();
  }

  private Node explanation() {
    String key = "lab." + id();
    VBox card =
        Widgets.column(
            "lab-empty",
            Widgets.styled(new Region(), "study-picture", "picture-" + id()),
            Form.text(words.get(key + ".question"), "empty-title"),
            Form.text(words.get(key + ".about")),
            step);
    card.setId("lab-empty");
    return card;
  }

  private void export() {
    Answer<R> shown = answer;
    if (shown != null) {
      Saved.as(
          host,
          words,
          experiment.game().id() + "-" + id() + ".csv",
          file ->
              UserFiles.save(
                  file, shown.job().csv().apply(shown.result()).getBytes(StandardCharsets.UTF_8)));
    }
  }
}
