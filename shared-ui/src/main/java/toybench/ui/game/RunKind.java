package toybench.ui.game;

/** Whether a run counts for best scores, and if not, why. */
public enum RunKind {
  RANKED,
  /** Its content differed from the built-in. */
  TUNED,
  /** A bot played, or the speed was changed. */
  ASSISTED,
  REPLAY
}
