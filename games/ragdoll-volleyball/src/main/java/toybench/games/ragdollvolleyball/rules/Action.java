package toybench.games.ragdollvolleyball.rules;

/** The one button. */
public enum Action {
  /** While it is held, the left athlete's spring follows the pointer instead of the stick. */
  GRAB
}
