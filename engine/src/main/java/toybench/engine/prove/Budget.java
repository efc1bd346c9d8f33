package toybench.engine.prove;

/**
 * How much work a proof may take, shortening included.
 *
 * @param ticks of the simulation; a search that only this limits is repeatable
 * @param shorten whether to go on from the first way found to a short one
 */
public record Budget(double seconds, long ticks, boolean shorten) {
  public static Budget ofSeconds(double seconds) {
    return new Budget(seconds, Long.MAX_VALUE, true);
  }

  public static Budget ofTicks(long ticks) {
    return new Budget(Double.POSITIVE_INFINITY, ticks, true);
  }

  public Budget withoutShortening() {
    return new Budget(seconds, ticks, false);
  }
}
