package toybench.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Simulation;

/**
 * A script from which any moment can be had again. A cursor replays its way there, a slice at a
 * time, from where it stands, from a checkpoint or a spare, or else from the start.
 *
 * <p>A moment is the state before any change of content at its tick, as a replay keeps only one
 * change there, and whoever takes the moment may have another.
 */
final class Timeline<S extends Simulation<S>> {
  private final boolean copiesCheaply;
  private final Checkpoints<S> checkpoints;
  private final Spares<S> spares = new Spares<>();
  private Script<S> script;
  private @Nullable Run<S> cursor;

  /** A run on its way from the start to where a spare is wanted. */
  private @Nullable Run<S> nextSpare;

  /** A run that has played since the script was written, and so has the last word on its past. */
  private @Nullable Run<S> author;

  /** A replay's, given the run that it begins with. */
  Timeline(Script<S> script, Run<S> begun) {
    this(script, begun.simulation().cheapCopy().isPresent(), new Checkpoints<>());
  }

  Timeline(Run<S> run) {
    this(run.script(), run);
    author = run;
  }

  private Timeline(Script<S> script, boolean copiesCheaply, Checkpoints<S> checkpoints) {
    this.copiesCheaply = copiesCheaply;
    this.script = script;
    this.checkpoints = checkpoints;
  }

  boolean copiesCheaply() {
    return copiesCheaply;
  }

  int length() {
    return Math.max(script.inputs().size(), author == null ? 0 : author.tick());
  }

  /** The ticks at which the content changes. */
  NavigableSet<Integer> changes() {
    return author == null
        ? new TreeSet<>(script.contents().tailMap(0, false).keySet())
        : new TreeSet<>(author.changes());
  }

  /** Whether the record from a tick on is all under one content. */
  boolean keepsTo(Content content, int tick) {
    Map.Entry<Integer, Content> last = script().contents().lastEntry();
    return last.getKey() <= tick && last.getValue().equals(content);
  }

  /** The input recorded for a tick; past the end, the last one is held. */
  InputFrame inputAt(int tick) {
    boolean ahead = tick < script.inputs().size() && (author == null || tick >= author.tick());
    List<InputFrame> inputs = ahead ? script.inputs() : script().inputs();
    return inputs.isEmpty() ? InputFrame.NONE : inputs.get(Math.min(tick, inputs.size() - 1));
  }

  /** Plays a tick of a run that is at one of these moments, as it was recorded. */
  void replay(Run<S> run) {
    catchUpContent(run);
    run.step(inputAt(run.tick()));
    checkpoints.note(run);
  }

  /** Gives a run the change of content that was recorded at its tick, unless it has it. */
  void catchUpContent(Run<S> run) {
    Content changed = script().contents().get(run.tick());
    if (changed != null && !changed.equals(run.content())) {
      run.retune(changed);
    }
  }

  /**
   * Plays a tick of a run that is at one of these moments, and makes that the record. Later inputs
   * stay, and later changes of content go.
   */
  void record(Run<S> run, InputFrame input) {
    forgetStatesAfter(run.tick());
    author = run;
    run.step(input);
    checkpoints.note(run);
  }

  /** Ends at a run's tick. */
  void cutAt(Run<S> run) {
    forgetStatesAfter(run.tick());
    script = run.script();
    author = run;
  }

  /** Moves the cursor towards a tick, and says whether it is there or the run has ended before. */
  boolean approach(int tick, BooleanSupplier timeLeft) {
    Run<S> run = nearestUpTo(tick);
    cursor = run;
    return replayTo(tick, run, timeLeft);
  }

  /** Uses idle time to have a tick ready again and, with no cheap copy, the seconds before it. */
  void prepareAround(int tick, BooleanSupplier timeLeft) {
    if (!approach(tick, timeLeft) || copiesCheaply) {
      return;
    }
    spares
        .wantedBefore(tick)
        .ifPresent(wanted -> {
          Run<S> run =
              nextSpare == null || nextSpare.tick() > wanted ? script().begin() : nextSpare;
          nextSpare = run;
          if (replayTo(wanted, run, timeLeft)) {
            nextSpare = null;
            spares.keep(run, tick);
          }
        });
  }

  /** Takes back a run that stands at one of these moments, and that nobody needs any more. */
  void giveBack(Run<S> run, int around) {
    int tick = run.tick();
    if (!copiesCheaply && tick > 0 && !run.changes().contains(tick)) {
      spares.keep(run, around);
    }
  }

  /** How much of the way to a tick the cursor has come, from 0 to 1. */
  double progressTo(int tick) {
    return cursor == null || cursor.tick() > tick ? 0 : (double) cursor.tick() / Math.max(1, tick);
  }

  /** The moment that was approached. With no cheap copy this uses up the cursor. */
  Run<S> take() {
    Run<S> reached = Objects.requireNonNull(cursor);
    Optional<S> copy = reached.simulation().cheapCopy();
    if (copy.isEmpty()) {
      cursor = null;
      return reached;
    }
    return Run.at(reached.tick(), script, copy.get());
  }

  /** One that stays as this is now. */
  Timeline<S> copy() {
    return new Timeline<>(script(), copiesCheaply, checkpoints.copy());
  }

  private boolean replayTo(int tick, Run<S> run, BooleanSupplier timeLeft) {
    while (run.tick() < tick && !run.finished()) {
      if (!timeLeft.getAsBoolean()) {
        return false;
      }
      replay(run);
    }
    return true;
  }

  private Run<S> nearestUpTo(int tick) {
    return copiesCheaply ? cursorOrCheckpoint(tick) : cursorOrSpare(tick);
  }

  private Run<S> cursorOrSpare(int tick) {
    Script<S> written = script();
    Run<S> usable = cursor != null && cursor.tick() <= tick ? cursor : null;
    Run<S> spare = spares.take(usable == null ? 0 : usable.tick() + 1, tick);
    if (spare == null && usable != null) {
      return usable;
    }
    if (cursor != null) {
      giveBack(cursor, tick);
    }
    return spare == null ? written.begin() : spare;
  }

  private Run<S> cursorOrCheckpoint(int tick) {
    Script<S> written = script();
    Map.Entry<Integer, S> saved = checkpoints.latestUpTo(tick);
    int savedTick = saved == null ? 0 : saved.getKey();
    if (cursor != null && cursor.tick() >= savedTick && cursor.tick() <= tick) {
      return cursor;
    }
    return saved == null
        ? written.begin()
        : Run.at(savedTick, written, saved.getValue().cheapCopy().orElseThrow());
  }

  private void forgetStatesAfter(int tick) {
    checkpoints.dropAfter(tick);
    spares.dropAfter(tick);
    cursor = unlessAfter(tick, cursor);
    nextSpare = unlessAfter(tick, nextSpare);
  }

  /** Content changed at tick 0 changes the start itself. */
  private @Nullable Run<S> unlessAfter(int tick, @Nullable Run<S> run) {
    return run == null || run.tick() > tick || tick == 0 ? null : run;
  }

  /** It is written out only when it is wanted, so that a tick of play copies nothing. */
  private Script<S> script() {
    if (author != null) {
      Script<S> past = author.script();
      List<InputFrame> inputs = new ArrayList<>(past.inputs());
      script.inputs().stream().skip(inputs.size()).forEach(inputs::add);
      script = new Script<>(past.game(), past.setup(), past.contents(), inputs);
      author = null;
    }
    return script;
  }
}
