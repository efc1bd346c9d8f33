package toybench.engine.sim;

import java.util.List;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.space.Vec3;

/**
 * The state and rules of one run. Given the same content, setup and inputs it reaches the same
 * state anywhere: it uses no wall clock, no unseeded randomness and no hash order, and uses {@link
 * StrictMath} where platforms differ.
 *
 * @param <S> the implementing class itself
 */
public interface Simulation<S extends Simulation<S>> {
  /** Advances one tick. */
  void step(InputFrame input);

  /** Takes changed content, which acts from the next tick. */
  void retune(Content content);

  Outcome outcome();

  long score();

  /** Adds everything that can affect a later tick. */
  void hash(StateHash hash);

  /** Totals for reports. */
  List<Stat> stats();

  /** The figures worth watching from moment to moment, for the tuner. */
  List<Stat> gauges();

  int entityCount();

  /**
   * Where the thing that a tester follows is, for the tuner's trail. It is not part of the hash.
   */
  default Optional<Vec3> heroPlace() {
    return Optional.empty();
  }

  /** An independent copy, if the game can make one more cheaply than by replaying the run. */
  default Optional<S> cheapCopy() {
    return Optional.empty();
  }
}
