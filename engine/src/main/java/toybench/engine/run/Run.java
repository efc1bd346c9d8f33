package toybench.engine.run;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.sim.Bot;
import toybench.engine.sim.Game;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** A simulation together with all that went into it, so that it can be copied and replayed. */
public final class Run<S extends Simulation<S>> {
  private final Game<S> game;
  private final RunSetup setup;
  private final List<InputFrame> inputs = new ArrayList<>();

  /** The content in force from each tick on. */
  private final NavigableMap<Integer, Content> contents = new TreeMap<>();

  private S simulation;
  private int retunes;

  public Run(Game<S> game, Content content, RunSetup setup) {
    this(game, setup, game.start(content, setup));
    contents.put(0, content);
  }

  private Run(Game<S> game, RunSetup setup, S simulation) {
    this.game = game;
    this.setup = setup;
    this.simulation = simulation;
  }

  /** A script's run at a tick, given its state there before any change of content. */
  static <S extends Simulation<S>> Run<S> at(int tick, Script<S> script, S state) {
    Run<S> run = new Run<>(script.game(), script.setup(), state);
    run.inputs.addAll(script.inputs().subList(0, tick));
    run.contents.putAll(script.contents().headMap(Math.max(1, tick)));
    return run;
  }

  public Game<S> game() {
    return game;
  }

  public RunSetup setup() {
    return setup;
  }

  /** The state, to be read only. It is a new object after a change of content at tick 0. */
  public S simulation() {
    return simulation;
  }

  public Content content() {
    return contents.lastEntry().getValue();
  }

  /** The number of ticks played. */
  public int tick() {
    return inputs.size();
  }

  public boolean finished() {
    return simulation.outcome() != Outcome.RUNNING;
  }

  public void step(InputFrame input) {
    // A held input is one object however long it is held.
    boolean same = !inputs.isEmpty() && inputs.getLast().equals(input);
    inputs.add(same ? inputs.getLast() : input);
    simulation.step(input);
  }

  /** Changes the content from the next tick on. Before the first, the run starts on it. */
  public void retune(Content content) {
    if (tick() == 0) {
      simulation = game.start(content, setup);
    } else {
      simulation.retune(content);
    }
    contents.put(tick(), content);
    retunes++;
  }

  /**
   * As {@link #retune}, unless it has that content, or would have to start on content that lacks
   * its level or one of its choices.
   */
  void retuneIfAble(Content content) {
    if (!content.equals(content()) && (tick() > 0 || startsOn(content))) {
      retune(content);
    }
  }

  private boolean startsOn(Content content) {
    return game.levels(content).contains(setup.level())
        && game.options(content).stream()
            .allMatch(option ->
                option.values().contains(setup.options().getOrDefault(option.name(), "")));
  }

  /** The ticks after the start at which the content changed. */
  NavigableSet<Integer> changes() {
    return contents.navigableKeySet().tailSet(0, false);
  }

  /** Lets a bot play to the end, or to the game's time limit. */
  public void playOut(Bot<S> bot) {
    int limit = Ticks.of(game.timeLimitSeconds());
    while (!finished() && tick() < limit) {
      step(bot.next(simulation));
    }
  }

  /**
   * Whether the content differed at any time from some other, such as the built-in. Levels that it
   * does not read make no difference.
   */
  public boolean everOverrode(Content other) {
    Optional<ContentKind<?>> levels = game.separateLevels();
    Predicate<String> read =
        file ->
            levels
                .filter(kind -> kind.holds(file) && !kind.idOf(file).equals(setup.level()))
                .isEmpty();
    return contents.values().stream().anyMatch(content -> content.overrides(other, read));
  }

  /** How often this object was given content. {@link #everOverrode} changes only when this does. */
  public int retunes() {
    return retunes;
  }

  public String hash() {
    StateHash hash = new StateHash().add((long) tick());
    simulation.hash(hash);
    return hash.hex();
  }

  /** An independent run in the same state. */
  public Run<S> copy() {
    Optional<S> cheap = simulation.cheapCopy();
    if (cheap.isEmpty()) {
      return script().play();
    }
    Run<S> copy = new Run<>(game, setup, cheap.get());
    copy.inputs.addAll(inputs);
    copy.contents.putAll(contents);
    return copy;
  }

  /** What has gone into this run so far. */
  public Script<S> script() {
    return new Script<>(game, setup, new TreeMap<>(contents), List.copyOf(inputs));
  }
}
