package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;

/** Hides the camera's cut at a respawn: an iris shuts on the fall, and opens on the checkpoint. */
final class Wipe {
  private static final double SHUT_SECONDS = 0.24;
  private static final double OPEN_SECONDS = 0.24;

  private double outFor;

  /** From 0 when it is out of the way to 1. */
  private double shut;

  void reset() {
    outFor = 0;
    shut = 0;
  }

  void advance(Journey journey, double seconds) {
    if (journey.vitality().out()) {
      outFor += seconds;
      double left = journey.course().tuning().health().respawn() - outFor;
      shut = Math.clamp(1.15 - left / SHUT_SECONDS, 0, 1);
    } else {
      outFor = 0;
      shut = Math.max(0, shut - seconds / OPEN_SECONDS);
    }
  }

  /** With reduced motion it is a fade. */
  void draw(Brush brush, Moment now) {
    if (shut == 0) {
      return;
    }
    Box view = brush.view();
    if (now.calm()) {
      brush.fill(view.x(), view.y(), view.width(), view.height(), Colours.faded(Colours.INK, shut));
      return;
    }
    int x = now.hero().centreX();
    int y = Math.min(view.bottom(), now.hero().centreY());
    double radius = Math.pow(1 - shut, 1.6) * view.width();
    for (int row = view.y(); row < view.bottom(); row++) {
      int half = (int) Math.sqrt(Math.max(0, radius * radius - (double) (row - y) * (row - y)));
      brush.fill(view.x(), row, x - half - view.x(), 1, Colours.INK);
      brush.fill(x + half, row, view.right() - x - half, 1, Colours.INK);
    }
  }
}
