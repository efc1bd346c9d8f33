package toybench.engine.prove;

import java.util.List;
import java.util.Optional;
import toybench.engine.sim.InputFrame;
import toybench.engine.space.Vec3;

/** One method of searching for a quest. It works in small steps, and never reads the clock. */
public interface Solver {
  /** Does a few milliseconds of work at most, and counts it in {@link #ticksPlayed}. */
  void work();

  /** Whether it has nothing left to try, with or without a way. */
  boolean finished();

  /** The best way so far, one frame a tick. */
  Optional<List<InputFrame>> way();

  /** The work done, in ticks of the simulation, or in steps that take about as long. */
  long ticksPlayed();

  /** The places that it has reached. */
  List<Vec3> reached();

  /** How far it has got, in a few words. */
  String furthest();
}
