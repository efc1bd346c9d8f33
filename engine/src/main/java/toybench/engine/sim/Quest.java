package toybench.engine.sim;

import java.util.List;
import toybench.engine.content.Content;
import toybench.engine.space.Vec3;

/**
 * Something that the prover can search a game's own simulation for, such as a win. The simulation
 * must offer a {@link Simulation#cheapCopy}. A quest may keep what it has worked out, so use it
 * from one thread.
 */
public interface Quest<S> {
  /** The name of the quest to win the level. */
  String WIN = "win";

  String name();

  /**
   * The content to play on. A quest that starts somewhere else says so here, which keeps its proof
   * an ordinary replay.
   */
  default Content staged(Content content) {
    return content;
  }

  /** The inputs worth holding for a moment. One that is listed twice is tried twice as often. */
  List<InputFrame> moves();

  boolean fulfilled(S state);

  /** Whether no way on from a state is worth trying. */
  boolean failed(S state);

  /** States that are much alike share a cell, and only one of each is kept. */
  long cell(S state);

  /**
   * A hint that is higher nearer the end, by about 1 for each tick of good play. It may mislead:
   * that slows the search, and does not stop it.
   */
  double progress(S state);

  /** Where the player is, in world units, for drawing routes and what was reached. */
  Vec3 place(S state);

  /** Says in a few words how far a state has got. */
  String describe(S state);
}
