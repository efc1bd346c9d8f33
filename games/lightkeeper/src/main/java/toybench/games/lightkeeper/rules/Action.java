package toybench.games.lightkeeper.rules;

/** The game's buttons. */
public enum Action {
  JUMP,
  DASH
}
