package toybench.launcher.session;

import java.util.HashMap;
import java.util.Map;

/**
 * Tells the presses of a player who has not yet stopped playing from those meant for the result. A
 * button belongs to play until it has had a rest.
 */
final class Afterplay {
  /** Longer than the time between one jump and the next. */
  private static final double FIRST_REST_SECONDS = 1;

  /** Every game's result is in view by then, and a slow press is an answer to it. */
  private static final double NOTICED_SECONDS = 3;

  private static final double LATER_REST_SECONDS = 0.4;

  private final Map<Object, Double> lastPressed = new HashMap<>();
  private double sinceEnd;

  /** Call it when a run ends, which counts as a press of every button. */
  void begin() {
    lastPressed.clear();
    sinceEnd = 0;
  }

  void advance(double seconds) {
    sinceEnd += seconds;
  }

  /**
   * Notes a press or a key's repeat, and says whether it is to be kept from the menu.
   *
   * @param menuReady false while there is nothing to press
   */
  boolean claims(Object button, boolean menuReady) {
    double rest = sinceEnd - lastPressed.getOrDefault(button, 0.0);
    boolean stray = rest < (sinceEnd < NOTICED_SECONDS ? FIRST_REST_SECONDS : LATER_REST_SECONDS);
    if (stray || !menuReady) {
      lastPressed.put(button, sinceEnd);
    }
    return stray && menuReady;
  }
}
