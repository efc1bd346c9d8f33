package toybench.games.mousehouse.rules.mouse;

/** The game's buttons. The stick is in the room's space: its x is X, and its y is Z. */
public enum Action {
  JUMP,
  /** Gives up a fall, and goes back to the last checkpoint. */
  RETURN
}
