package toybench.editors.lab;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Background;
import toybench.engine.BadInputException;
import toybench.engine.balance.Lab;
import toybench.engine.balance.Progress;
import toybench.ui.hud.Meter;
import toybench.ui.text.Clock;
import toybench.ui.text.Words;
import toybench.ui.widget.Notices;
import toybench.ui.widget.Widgets;

/** Runs one job of the engine's lab at a time, off the JavaFX thread, and shows how far it is. */
final class Jobs implements AutoCloseable {
  /** Before this, a guess at the time left would jump about. */
  private static final double SECONDS_BEFORE_GUESS = 3;

  private final Words words;
  private final Notices notices;
  private final Background background = new Background("balance-lab");
  private final Label status = Widgets.growing(Widgets.paragraph("strong"));
  private final Meter meter = new Meter();
  private final HBox strip;
  private @Nullable Lab running;
  private @Nullable Node startedFrom;
  private String doing = "";
  private double seconds;

  Jobs(String id, Words words, Notices notices) {
    this.words = words;
    this.notices = notices;
    Button cancel = Widgets.button(id + "-cancel", words.text("cancel"), this::cancel);
    strip =
        Widgets.row(
            "lab-progress",
            Widgets.growing(Widgets.column("progress-texts", status, meter)),
            cancel);
    strip.setId(id);
    Widgets.show(strip, false);
  }

  /** The progress and Cancel, which show only while there is a job. */
  Node strip() {
    return strip;
  }

  boolean busy() {
    return running != null;
  }

  /**
   * Starts a job in place of any other.
   *
   * @param key of the words for its progress, which take how much is done and of how much
   */
  <R> void start(String key, Function<Lab, R> work, Consumer<R> done) {
    cancel();
    Lab lab = new Lab();
    running = lab;
    startedFrom = strip.getScene() == null ? null : strip.getScene().getFocusOwner();
    doing = key;
    seconds = 0;
    Widgets.show(strip, true);
    frame(0);
    background.ask(
        0,
        ticket -> {
          try {
            R result = work.apply(lab);
            ticket.report(() -> {
              cancel();
              done.accept(result);
            });
          } catch (RuntimeException failure) {
            // That of a cancelled job is no longer wanted, and is dropped.
            ticket.report(() -> fail(failure));
          }
        });
  }

  void cancel() {
    background.cancel();
    if (running != null) {
      running.cancel();
      running = null;
    }
    // Left to itself, the focus would go on from Cancel to the button that leaves the lab.
    if (strip.isFocusWithin()) {
      boolean stillHere = startedFrom != null && startedFrom.getScene() != null;
      Objects.requireNonNullElse(stillHere ? startedFrom : null, strip.getParent()).requestFocus();
    }
    Widgets.show(strip, false);
  }

  void frame(double passed) {
    if (running == null) {
      return;
    }
    seconds += passed;
    Progress progress = running.progress();
    meter.show(progress.fraction());
    String text = words.get(doing, progress.done(), progress.total());
    if (seconds > SECONDS_BEFORE_GUESS && progress.done() > 1) {
      text =
          words.get(
              "lab.timeLeft", text, Clock.of(Math.round(seconds / progress.fraction() - seconds)));
    }
    status.setText(text);
  }

  @Override
  public void close() {
    cancel();
    background.close();
  }

  /** The lab stays open after any failure, since it holds changes that are saved nowhere else. */
  private void fail(RuntimeException failure) {
    cancel();
    String why = failure instanceof BadInputException ? failure.getMessage() : failure.toString();
    notices.warn(words.get("lab.refused", String.valueOf(why)));
  }
}
