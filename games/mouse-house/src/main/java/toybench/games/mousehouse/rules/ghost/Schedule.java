package toybench.games.mousehouse.rules.ghost;

/**
 * The time that a ghost means to finish in. It dawdles and takes chances when it is ahead of that,
 * and presses on when it is behind, so that a fall does not turn the field upside down.
 *
 * @param secondsToGo until it means to finish
 * @param stretch how many times longer than a flawless mouse it means to take over any part
 */
record Schedule(double secondsToGo, double stretch) {
  /** For a pilot that just does its best. */
  static final Schedule NONE = new Schedule(Double.POSITIVE_INFINITY, 1);

  /**
   * In a hurry it needs about this share of the time that it allows itself beyond a flawless run.
   */
  private static final double NEEDED = 0.55;

  /** How many seconds early it is, when a flawless mouse would have some seconds left. */
  double lead(double left) {
    return Double.isInfinite(secondsToGo) ? 0 : secondsToGo - left * stretch;
  }

  /** How many seconds it could lose, and still make up. */
  double spare(double left) {
    return secondsToGo - left * (1 + (stretch - 1) * NEEDED);
  }
}
