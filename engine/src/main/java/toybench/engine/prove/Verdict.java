package toybench.engine.prove;

import java.util.List;
import java.util.Optional;
import toybench.engine.run.Replay;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;

/**
 * What a search came to. With no proof it means that no way was found, not that there is none.
 *
 * @param furthest how far the search got, in the quest's words
 * @param reached a place in each cell that it reached
 */
public record Verdict(
    Optional<Proof> proof,
    double searchSeconds,
    long ticksPlayed,
    String furthest,
    List<Vec3> reached) {

  /**
   * A replay that has been played from a fresh run, and seen to fulfil the quest.
   *
   * @param route the player's place after each tick
   */
  public record Proof(Replay replay, List<Vec3> route) {
    /** In game time. */
    public double seconds() {
      return Ticks.toSeconds(route.size());
    }
  }

  public boolean proved() {
    return proof.isPresent();
  }
}
