package toybench.games.mousehouse.rules.ghost.atlas;

/**
 * A walk or a hop from one perch to another.
 *
 * @param risk 0 where a new player would seldom fail, and about 1 at the limit of what can be done
 */
public record Link(Perch from, Perch to, Gait gait, double seconds, double risk) {
  public boolean hop() {
    return gait != Gait.WALK;
  }

  /** Whether the jump button is pressed for it. */
  public boolean jump() {
    return hop() && gait != Gait.DROP && !from.springy();
  }
}
