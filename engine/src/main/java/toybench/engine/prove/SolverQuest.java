package toybench.engine.prove;

import java.util.List;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;

/**
 * A quest that brings its own {@link Solver}, for a game that trying moves at random would never
 * win. It needs none of the hints that exploring does.
 */
public interface SolverQuest<S> extends Quest<S> {
  /**
   * A new solver, which leaves the given state as it is.
   *
   * @param improve whether to go on from the first way found to a good one
   */
  Solver solver(S from, long seed, boolean improve);

  @Override
  default List<InputFrame> moves() {
    return List.of();
  }

  @Override
  default boolean failed(S state) {
    return false;
  }

  @Override
  default long cell(S state) {
    return 0;
  }

  @Override
  default double progress(S state) {
    return 0;
  }
}
