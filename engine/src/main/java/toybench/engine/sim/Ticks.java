package toybench.engine.sim;

/** The fixed step of every simulation. */
public final class Ticks {
  public static final int PER_SECOND = 60;

  /** The length of one tick. */
  public static final double SECONDS = 1.0 / PER_SECOND;

  private Ticks() {}

  public static double toSeconds(long ticks) {
    return (double) ticks / PER_SECOND;
  }

  /** The nearest whole number of ticks. */
  public static int of(double seconds) {
    return (int) Math.round(seconds * PER_SECOND);
  }
}
