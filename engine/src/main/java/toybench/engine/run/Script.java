package toybench.engine.run;

import java.util.List;
import java.util.NavigableMap;
import toybench.engine.content.Content;
import toybench.engine.sim.Game;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.engine.sim.StateHash;

/**
 * Everything that goes into a run.
 *
 * @param contents the content in force from each tick on, starting with tick 0
 */
public record Script<S extends Simulation<S>>(
    Game<S> game,
    RunSetup setup,
    NavigableMap<Integer, Content> contents,
    List<InputFrame> inputs) {

  /** A run at its start, for {@link #step} to play. */
  public Run<S> begin() {
    return new Run<>(game, contents.firstEntry().getValue(), setup);
  }

  public boolean isOver(Run<S> run) {
    return run.finished() || run.tick() >= inputs.size();
  }

  /** Plays the next tick of a run that {@link #begin} gave. */
  public void step(Run<S> run) {
    run.step(inputs.get(run.tick()));
    Content changed = contents.get(run.tick());
    if (changed != null) {
      run.retune(changed);
    }
  }

  public Run<S> play() {
    Run<S> run = begin();
    while (!isOver(run)) {
      step(run);
    }
    return run;
  }

  /** Tells edited inputs from the recorded ones even when the edit changes nothing in the end. */
  String inputsHash() {
    StateHash hash = new StateHash();
    inputs.forEach(input -> input.hash(hash));
    return hash.hex();
  }
}
