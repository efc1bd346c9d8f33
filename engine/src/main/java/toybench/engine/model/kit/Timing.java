package toybench.engine.model.kit;

/** Functions of time for writing clips. Multiply an angle or a distance by one. */
public final class Timing {
  private Timing() {}

  /** Swings between -1 and 1 once a period, rising through 0 at time 0. */
  public static double wave(double time, double period) {
    return StrictMath.sin(2 * Math.PI * time / period);
  }

  /** Rises from 0 at the start to 1 at the end, gently at both. */
  public static double ease(double time, double start, double end) {
    double part = Math.clamp((time - start) / (end - start), 0, 1);
    return part * part * (3 - 2 * part);
  }

  /** Rises from 0 to 1 at the peak, and falls back. */
  public static double pulse(double time, double start, double peak, double end) {
    return hold(time, start, peak, peak, end);
  }

  /** Rises from 0 to 1, stays there from {@code reached} to {@code released}, and falls back. */
  public static double hold(
      double time, double start, double reached, double released, double end) {
    return ease(time, start, reached) - ease(time, released, end);
  }
}
