package toybench.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;

/** Where a timeline's inputs take the hero from one moment on, worked out a slice at a time. */
final class Forecast<S extends Simulation<S>> {
  static final int TICKS = Ticks.of(2.5);

  private final Timeline<S> timeline;
  private final int from;
  private final List<Vec3> passed = new ArrayList<>();
  private List<Vec3> places = List.of();
  private @Nullable Run<S> runner;
  private @Nullable Content begunOn;
  private boolean begun;

  Forecast(Timeline<S> timeline, int from) {
    this.timeline = timeline;
    this.from = from;
  }

  /** The last whole answer, a place for each tick. */
  List<Vec3> places() {
    return places;
  }

  double progress() {
    return runner == null ? timeline.progressTo(from) : 1;
  }

  /**
   * Works until the places are up to date, and says whether they are. An answer that is under way
   * is finished first, so a slider that never rests still gets some.
   *
   * @param content what to play under; null for the timeline's own
   */
  boolean work(@Nullable Content content, BooleanSupplier timeLeft) {
    while (runner != null || !begun || !Objects.equals(content, begunOn)) {
      if (runner != null) {
        if (!timeLeft.getAsBoolean()) {
          return false;
        }
        step(runner);
      } else if (timeline.approach(from, timeLeft)) {
        begin(content);
      } else {
        return false;
      }
    }
    return true;
  }

  private void begin(@Nullable Content content) {
    Run<S> run = timeline.take();
    if (content != null) {
      run.retuneIfAble(content);
    }
    runner = run;
    begun = true;
    begunOn = content;
    passed.clear();
  }

  private void step(Run<S> run) {
    run.simulation().heroPlace().ifPresent(passed::add);
    if (begunOn == null) {
      timeline.catchUpContent(run);
    } else {
      run.retuneIfAble(begunOn);
    }
    if (run.finished() || run.tick() >= from + TICKS) {
      places = List.copyOf(passed);
      runner = null;
    } else {
      run.step(timeline.inputAt(run.tick()));
    }
  }
}
