package toybench.ui.fx;

import java.util.List;

/** Chooses a {@link Quality} from how long frames take. */
public final class QualityGovernor {
  /**
   * One step of the ladder.
   *
   * @param leftBelow the frames a second under which the next step is taken
   */
  private record Rung(Quality quality, double leftBelow) {}

  /**
   * What is missed least goes first. A display of 30 Hz, or a battery saver, costs no more than
   * sharpness beyond one pixel a logical one.
   */
  private static final List<Rung> LADDER =
      List.of(
          new Rung(Quality.HIGH, 45),
          new Rung(new Quality(1.3, true, true, 1), 45),
          new Rung(new Quality(1, true, true, 1), 28),
          new Rung(Quality.MEDIUM, 24),
          new Rung(new Quality(1, false, false, 0.5), 15),
          new Rung(new Quality(0.75, false, false, 0.35), 0));

  /** A picture that nobody steers is looked at, so it keeps its smooth edges and its detail. */
  private static final int LOWEST_AT_REST = 2;

  private static final double WINDOW_SECONDS = 0.6;
  private static final double QUICK_RATE = 57;

  /** One stall, such as a window being dragged, should not count as a slow scene. */
  private static final double LONGEST_COUNTED = 0.1;

  private static final int FIRST_PATIENCE = 12;

  private int rung;
  private double seconds;
  private int frames;
  private int quickWindows;
  private boolean climbed;

  /** The quick windows that it takes to climb. A climb that does not hold doubles it. */
  private int patience = FIRST_PATIENCE;

  /** Counts a frame, unless it took no time, and gives the quality for the next. */
  public Quality afterFrame(double frameSeconds, boolean inPlay) {
    int lowest = inPlay ? LADDER.size() - 1 : LOWEST_AT_REST;
    // A frame that was drawn on another rung says nothing of this one.
    if (frameSeconds > 0 && rung <= lowest) {
      seconds += Math.min(frameSeconds, LONGEST_COUNTED);
      frames++;
      if (seconds >= WINDOW_SECONDS) {
        judge(frames / seconds, lowest);
        seconds = 0;
        frames = 0;
      }
    }
    return LADDER.get(Math.min(rung, lowest)).quality();
  }

  private void judge(double rate, int lowest) {
    quickWindows = rate > QUICK_RATE ? quickWindows + 1 : 0;
    if (rate < LADDER.get(rung).leftBelow() && rung < lowest) {
      rung++;
      patience = climbed ? 2 * patience : patience;
      climbed = false;
    } else if (quickWindows >= patience && rung > 0) {
      rung--;
      quickWindows = 0;
      climbed = true;
    }
  }
}
