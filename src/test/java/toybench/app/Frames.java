package toybench.app;

import java.util.function.IntConsumer;

/**
 * Splits some game time into frames. Posing models and casting their shadows costs far more than
 * the rules do, so the middle of a long stretch passes as on a slow machine, with several ticks in
 * each frame. Every tick is still played, and the view still hears of each.
 */
final class Frames {
  /** A power of two, so that the frame's length in seconds rounds to exactly this many ticks. */
  private static final int TICKS_IN_A_LONG_FRAME = 8;

  /** While fresh input takes effect. */
  private static final int SINGLE_TICKS_FIRST = 12;

  /** So that whatever is still animating when a test looks began on its exact tick. */
  private static final int SINGLE_TICKS_LAST = 60;

  private Frames() {}

  /** Calls {@code frame} with the number of ticks in each frame. */
  static void split(int ticks, IntConsumer frame) {
    int played = 0;
    while (played < ticks) {
      boolean middle =
          played >= SINGLE_TICKS_FIRST
              && played + TICKS_IN_A_LONG_FRAME <= ticks - SINGLE_TICKS_LAST;
      int length = middle ? TICKS_IN_A_LONG_FRAME : 1;
      frame.accept(length);
      played += length;
    }
  }
}
