package toybench.launcher.session;

import java.util.function.BooleanSupplier;

/** The part of a frame that replaying may take. It is true while some of it is left. */
record TimeSlice(long endNanos) implements BooleanSupplier {
  private static final double SHARE = 0.6;
  private static final double SHORTEST_SECONDS = 0.008;
  private static final double LONGEST_SECONDS = 0.05;

  /** A slow display has few frames, so each gives more. */
  static TimeSlice ofFrame(double frameSeconds) {
    double seconds = Math.clamp(SHARE * frameSeconds, SHORTEST_SECONDS, LONGEST_SECONDS);
    return new TimeSlice(System.nanoTime() + (long) (seconds * 1e9));
  }

  @Override
  public boolean getAsBoolean() {
    return System.nanoTime() - endNanos < 0;
  }
}
