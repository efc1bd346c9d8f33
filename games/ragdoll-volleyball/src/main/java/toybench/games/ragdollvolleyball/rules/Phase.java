package toybench.games.ragdollvolleyball.rules;

/** Where a match stands. */
public enum Phase {
  /** The ball hangs over the server. */
  SERVE,
  RALLY,
  /** The pause after a point. The bodies and the ball move on, and nothing counts. */
  POINT,
  OVER
}
