package toybench.engine.sim;

import java.util.List;

/**
 * Something that the prover can search a game's own simulation for, such as a win. The simulation
 * must offer a {@link Simulation#cheapCopy}.
 */
public interface Quest<S> {
  /** The name of the quest to win the level. */
  String WIN = "win";

  String name();

  /** The inputs worth holding for a moment. */
  List<InputFrame> moves();

  boolean fulfilled(S state);

  /** Whether no way on from a state is worth trying. */
  boolean failed(S state);

  /** States that are much alike share a cell, and only the best of each is kept. */
  long cell(S state);

  /** A hint that is higher nearer the end. It may mislead; the search does not depend on it. */
  double progress(S state);

  /** Says in a few words how far a state has got. */
  String describe(S state);
}
