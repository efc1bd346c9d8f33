package toybench.games.bisonlaunch.rules;

/** The one button. */
public enum Action {
  /** A press stops the needle. In flight he dives while it is held. */
  SLAM
}
