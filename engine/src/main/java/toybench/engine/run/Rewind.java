package toybench.engine.run;

import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Simulation;
import toybench.engine.space.Vec3;

/**
 * One run that can be wound back and forth along its timeline, and where its hero would go next.
 * {@link Playback} moves it; others read it.
 *
 * <p>Each moment is shown with the content that it had. The tuner's content comes into force at the
 * tick from which the run plays on, so the run is always one true replay.
 */
public final class Rewind<S extends Simulation<S>> {
  private final Timeline<S> timeline;
  private Run<S> run;
  private Content tuned;
  private boolean watching;
  private boolean rewound;
  private @Nullable Integer sought;

  /** The run as it was when it was wound back, until it is taken over. */
  private @Nullable Run<S> original;

  /** The timeline as it was then, once playing the recording on has begun to rewrite it. */
  private @Nullable Timeline<S> originalTimeline;

  private @Nullable Forecast<S> predicted;
  private @Nullable Forecast<S> recorded;
  private OptionalDouble progress = OptionalDouble.empty();

  Rewind(Run<S> run) {
    this.run = run;
    timeline = new Timeline<>(run);
    tuned = run.content();
  }

  /** Watches a replay, which leaves the tuner's content aside until it is adopted. */
  Rewind(Script<S> replay, Content tuned) {
    this.tuned = tuned;
    run = replay.begin();
    timeline = new Timeline<>(replay, run);
    watching = true;
  }

  /** The tick that is shown, or soon will be. */
  public int position() {
    return sought == null ? run.tick() : sought;
  }

  /** The ticks that are recorded, the future's included. */
  public int length() {
    return timeline.length();
  }

  public boolean hasFuture() {
    return position() < length() && (sought != null || !run.finished());
  }

  /** The ticks at which the content changes. */
  public NavigableSet<Integer> changes() {
    NavigableSet<Integer> changes = timeline.changes();
    changes.addAll(run.changes());
    return changes;
  }

  /** Whether it was ever wound back, or taken from a replay. */
  public boolean rewound() {
    return rewound;
  }

  public boolean seeking() {
    return sought != null;
  }

  /** From 0 to 1, while a moment or a trail takes more than one slice of work. */
  public OptionalDouble progress() {
    return progress;
  }

  /** Where the recorded inputs, or else the last one held, would take the hero. */
  public List<Vec3> predictedTrail() {
    return predicted == null ? List.of() : predicted.places();
  }

  /** Where they take it under the values that they were recorded with, if those may differ. */
  public List<Vec3> recordedTrail() {
    return recorded == null ? List.of() : recorded.places();
  }

  /** The run that is worth keeping: looking back through it loses nothing. */
  public Run<S> wholeRun() {
    return original != null && hasFuture() && original.tick() > run.tick() ? original : run;
  }

  Run<S> run() {
    return run;
  }

  Content tuned() {
    return tuned;
  }

  boolean watching() {
    return watching;
  }

  boolean over() {
    return run.finished() || (watching && run.tick() >= length());
  }

  void retune(Content content) {
    tuned = content;
    if (!watching && !seeking() && !run.finished()) {
      run.retuneIfAble(content);
    }
  }

  /** Asks for a moment in place of any asked for before. {@link #work} gets it. */
  void seek(int tick) {
    int wanted = Math.clamp(tick, 0, length());
    sought = wanted == run.tick() ? null : wanted;
    if (seeking() && !watching) {
      keepOriginal();
    }
  }

  /** Makes a watched replay the tester's own run, with the rest of it as the recorded future. */
  void adopt() {
    if (watching) {
      watching = false;
      keepOriginal();
      forgetTrails();
    }
  }

  /** Drops the recorded future, and says whether the run had been wound back. */
  boolean takeOver() {
    if (original == null) {
      return false;
    }
    original = null;
    originalTimeline = null;
    timeline.cutAt(run);
    return true;
  }

  /** Puts the tuner's content in force after a rewind, which may be enough to end the run. */
  void applyTuning() {
    if (rewound) {
      run.retuneIfAble(tuned);
    }
  }

  void stepAsRecorded() {
    if (watching) {
      timeline.replay(run);
      timeline.catchUpContent(run);
      forgetTrails();
    } else {
      if (originalTimeline == null) {
        originalTimeline = timeline.copy();
      }
      step(timeline.inputAt(run.tick()));
    }
  }

  void step(InputFrame input) {
    timeline.record(run, input);
    forgetTrails();
  }

  /** Works on the moment that was asked for, and then, while frozen, on its trails. */
  void work(boolean frozen, BooleanSupplier timeLeft) {
    progress = OptionalDouble.empty();
    if (sought != null) {
      if (!timeline.approach(sought, timeLeft)) {
        progress = OptionalDouble.of(timeline.progressTo(sought));
        return;
      }
      arrive();
      if (!timeline.copiesCheaply()) {
        // A trail uses up a spare, which a drag that goes on needs more.
        return;
      }
    }
    if (!frozen || over() || run.simulation().heroPlace().isEmpty()) {
      forgetTrails();
    } else if (!workOnTrails(timeLeft)) {
      return;
    }
    if (frozen) {
      timeline.prepareAround(run.tick(), timeLeft);
    }
  }

  private void arrive() {
    Run<S> left = run;
    run = timeline.take();
    sought = null;
    if (!left.equals(original)) {
      timeline.giveBack(left, run.tick());
    }
    if (watching) {
      timeline.catchUpContent(run);
    }
    forgetTrails();
  }

  private boolean workOnTrails(BooleanSupplier timeLeft) {
    if (predicted == null) {
      predicted = new Forecast<>(timeline, run.tick());
    }
    Timeline<S> before = originalTimeline == null ? timeline : originalTimeline;
    if (recorded == null && !watching && !before.keepsTo(tuned, run.tick())) {
      recorded = new Forecast<>(before, run.tick());
    }
    if (!predicted.work(watching ? null : tuned, timeLeft)) {
      progress = OptionalDouble.of(predicted.progress());
    } else if (recorded != null && !recorded.work(null, timeLeft)) {
      progress = OptionalDouble.of(recorded.progress());
    }
    return progress.isEmpty();
  }

  private void keepOriginal() {
    rewound = true;
    if (original == null) {
      original = run;
    }
  }

  private void forgetTrails() {
    predicted = null;
    recorded = null;
  }
}
