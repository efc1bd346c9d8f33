package toybench.engine.prove;

import java.util.List;
import java.util.Optional;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Quest;
import toybench.engine.sim.Simulation;
import toybench.engine.space.Vec3;

/**
 * The search for one quest from one state, done a slice at a time. It first finds a way, then
 * improves it. The same seed gives the same answer, however the work is sliced.
 */
public final class Search<S extends Simulation<S>> {
  private final Solver solver;

  /**
   * Readies a search, and leaves the given state as it is.
   *
   * @param runners how many states shorten the way together; 0 leaves it as found
   * @param longestWay in ticks; a quest's own solver sets its own limit
   */
  public Search(Quest<S> quest, S from, long seed, int runners, int longestWay) {
    solver =
        quest instanceof SolverQuest<S> own
            ? own.solver(from, seed, runners > 0)
            : new Explorer<>(quest, from, seed, runners, longestWay);
  }

  /** Works until about this many more ticks have been played, or there is no more to do. */
  public void advance(long ticks) {
    long before = ticksPlayed();
    while (!finished() && ticksPlayed() - before < ticks) {
      solver.work();
    }
  }

  /** Whether the way is as good as it will be, or there is nothing left to try. */
  public boolean finished() {
    return solver.finished();
  }

  public boolean found() {
    return way().isPresent();
  }

  /** The best way so far, one frame a tick. */
  public Optional<List<InputFrame>> way() {
    return solver.way();
  }

  /** The work done, in ticks of the simulation. */
  public long ticksPlayed() {
    return solver.ticksPlayed();
  }

  public int cells() {
    return reached().size();
  }

  /** A place in each cell reached. */
  public List<Vec3> reached() {
    return solver.reached();
  }

  /** How far the search has got, in the quest's words. */
  public String furthest() {
    return solver.furthest();
  }
}
