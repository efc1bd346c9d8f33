package toybench.games.starcatch.rules;

/** The game's buttons. */
public enum Action {
  HURRY
}
