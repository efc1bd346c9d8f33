package toybench.games.ragdollvolleyball.rules;

/** What happened in a tick, for the view to show and sound. Strengths run from 0 to 1. */
public sealed interface Happening {
  /** The ball appeared over the server. */
  record ServeReady(Side server) implements Happening {}

  /** The rally began: the ball was hit, or else dropped by itself. */
  record Served(Side server, boolean dropped) implements Happening {}

  /**
   * The ball met a body, at this place.
   *
   * @param touch which in a row it is, from 1; 0 after the point was decided
   */
  record Hit(Side side, Limb limb, double x, double y, double strength, int touch)
      implements Happening {}

  /** A body met the floor, a wall or the net. */
  record Thump(Side side, Limb limb, Surface surface, double x, double y, double strength)
      implements Happening {}

  /** The ball met the floor, a wall or the net, at this place. */
  record Bounce(Surface surface, double x, double y, double strength) implements Happening {}

  /** An athlete left the floor. */
  record Leap(Side side) implements Happening {}

  /** A rally was won, after the ball had crossed the net so many times. */
  record Point(Side winner, Reason reason, int crossings) implements Happening {}

  /** The ball came to rest on the net or a body, and is served again. */
  record ServeAgain(Side server) implements Happening {}

  /** Follows the last {@link Point}, in the same tick. */
  record MatchOver(Side winner) implements Happening {}

  /** Why a rally ended. */
  enum Reason {
    FLOOR,
    TOO_MANY_TOUCHES
  }
}
