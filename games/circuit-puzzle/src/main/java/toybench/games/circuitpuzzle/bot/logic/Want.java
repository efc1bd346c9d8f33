package toybench.games.circuitpuzzle.bot.logic;

import org.jspecify.annotations.Nullable;

/**
 * What a signal has to be. Like every truth table here, each mask has a bit for each setting of the
 * switches.
 *
 * @param care the settings in which it matters
 */
record Want(int truth, int care) {
  boolean metBy(int signal) {
    return ((signal ^ truth) & care) == 0;
  }

  /**
   * What one input has to be for a gate's output to be this; null if nothing would do.
   *
   * @param low the output with that input off, as {@code high} is with it on
   */
  @Nullable Want behind(int low, int high) {
    boolean hopeless = ((low ^ truth) & (high ^ truth) & care) != 0;
    return hopeless ? null : new Want(low ^ truth, care & (low ^ high));
  }

  /** Whether the two ask the same. */
  boolean sameAs(Want other) {
    return care == other.care && metBy(other.truth);
  }
}
