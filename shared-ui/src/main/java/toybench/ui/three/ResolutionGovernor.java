package toybench.ui.three;

/** Chooses a {@link Viewport}'s resolution from how long frames take, and notices a crawl. */
public final class ResolutionGovernor {
  private static final double WINDOW_SECONDS = 0.75;
  private static final double SLOW_FRAME = 1.0 / 45;
  private static final double QUICK_FRAME = 1.0 / 57;

  /** Slower than any video's frames, so that stepping through one never counts as a crawl. */
  private static final double CRAWLING_FRAME = 1.0 / 18;

  private static final int SLOW_WINDOWS_TO_CRAWL = 2;
  private static final double STEP = 0.22;

  /** It climbs far more slowly than it drops, so that it does not hunt between two steps. */
  private static final int QUICK_WINDOWS_TO_CLIMB = 12;

  /** One stall, such as a window being dragged, should not count as a slow scene. */
  private static final double LONGEST_COUNTED = 0.1;

  private double resolution = Viewport.FINEST;
  private double seconds;
  private int frames;
  private int quickWindows;
  private int crawlingWindows;

  /** Counts a frame, unless it took no time, and gives the resolution for the next. */
  public double afterFrame(double frameSeconds) {
    if (frameSeconds > 0) {
      seconds += Math.min(frameSeconds, LONGEST_COUNTED);
      frames++;
    }
    if (seconds >= WINDOW_SECONDS) {
      judge(seconds / frames);
      seconds = 0;
      frames = 0;
    }
    return resolution;
  }

  /**
   * Whether frames have been so slow that antialiasing should go, as it should on software OpenGL.
   * Once true it stays so, since the frames that follow are quicker only for the lack of it.
   */
  public boolean crawling() {
    return crawlingWindows >= SLOW_WINDOWS_TO_CRAWL;
  }

  private void judge(double meanFrame) {
    if (!crawling()) {
      crawlingWindows = meanFrame > CRAWLING_FRAME ? crawlingWindows + 1 : 0;
    }
    quickWindows = meanFrame < QUICK_FRAME ? quickWindows + 1 : 0;
    if (meanFrame > SLOW_FRAME) {
      resolution = Math.max(1, resolution - STEP);
    } else if (quickWindows == QUICK_WINDOWS_TO_CLIMB) {
      resolution = Math.min(Viewport.FINEST, resolution + STEP);
      quickWindows = 0;
    }
  }
}
