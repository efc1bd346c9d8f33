package toybench.ui.three;

/** Curves for things that move, which come out the same at any frame rate. */
public final class Easing {
  private Easing() {}

  /** The share of a gap to close in a frame, so that 63% of it goes in each {@code lag}. */
  public static double catchUp(double seconds, double lag) {
    return lag <= 0 ? 1 : -Math.expm1(-seconds / lag);
  }

  /** A share of the way from one value to another. */
  public static double mix(double from, double to, double share) {
    return from + (to - from) * share;
  }

  /** From 0 to 1, fast at first and gentle at the end. */
  public static double out(double share) {
    double left = 1 - Math.clamp(share, 0, 1);
    return 1 - left * left * left;
  }

  /** Starts at 1 and rings down to nothing, as something springy does when let go. */
  public static double ring(double seconds, double hertz, double decaySeconds) {
    return seconds > 7 * decaySeconds
        ? 0
        : Math.cos(2 * Math.PI * hertz * seconds) * Math.exp(-seconds / decaySeconds);
  }

  /** Moves a value toward a goal by no more than a step. */
  public static double toward(double value, double goal, double step) {
    return Math.abs(goal - value) <= step ? goal : value + Math.copySign(step, goal - value);
  }
}
