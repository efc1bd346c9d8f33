package toybench.editors.tuner;

import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Slider;
import javafx.scene.layout.Region;
import javafx.scene.shape.ClosePath;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import toybench.engine.run.Rewind;
import toybench.engine.sim.Ticks;
import toybench.ui.widget.Widgets;

/** A slider over a run's ticks. Marks above it are tuning changes; a bar below is replaying. */
final class TimelineTrack extends Region {
  /** Half the slider's thumb, whose middle never comes nearer to the ends. */
  private static final double INSET = 8;

  private static final double MARK = 4;
  private static final double BAR_HEIGHT = 3;

  private final Slider slider = Widgets.slider(0, 1);
  private final Path marks = Widgets.styled(new Path(), "timeline-marks");
  private final Region bar = Widgets.styled(new Region(), "timeline-work");
  private List<Long> marked = List.of();
  private int length;
  private boolean showing;

  TimelineTrack(ObservableValue<String> name, IntConsumer seek) {
    getStyleClass().add("timeline-track");
    slider.setId("tuner-timeline");
    slider.accessibleTextProperty().bind(name);
    slider
        .valueProperty()
        .subscribe((_, share) -> {
          if (!showing) {
            seek.accept((int) Math.round(share.doubleValue() * length));
          }
        });
    marks.setManaged(false);
    bar.setManaged(false);
    getChildren().addAll(marks, bar, slider);
  }

  void show(Rewind<?> rewind) {
    length = rewind.length();
    slider.setDisable(length == 0);
    slider.setBlockIncrement(shareOf(Ticks.PER_SECOND));
    if (!slider.isValueChanging()) {
      showing = true;
      slider.setValue(shareOf(rewind.position()));
      showing = false;
    }
    mark(rewind.changes().stream().map(tick -> Math.round(placeOf(tick))).distinct().toList());
    double replayed = rewind.progress().orElse(0) * (placeOf(rewind.position()) - INSET);
    bar.resizeRelocate(INSET, getHeight() - BAR_HEIGHT, replayed, BAR_HEIGHT);
  }

  @Override
  protected void layoutChildren() {
    double height = slider.prefHeight(getWidth());
    slider.resizeRelocate(0, snapPositionY((getHeight() - height) / 2), getWidth(), height);
  }

  private void mark(List<Long> places) {
    if (places.equals(marked)) {
      return;
    }
    marked = places;
    marks.getElements().clear();
    for (double x : places) {
      marks
          .getElements()
          .addAll(
              new MoveTo(x - MARK, 1),
              new LineTo(x + MARK, 1),
              new LineTo(x, 1 + 2 * MARK),
              new ClosePath());
    }
  }

  private double placeOf(int tick) {
    return INSET + shareOf(tick) * (getWidth() - 2 * INSET);
  }

  private double shareOf(int ticks) {
    return (double) ticks / Math.max(1, length);
  }
}
