package toybench.games.oddarms.view.world;

import toybench.ui.three.Easing;

/** The springy swell with which something new arrives. */
final class Pop {
  private static final double DONE = 10;

  private double age = DONE;

  void start() {
    age = 0;
  }

  /** The factor on size, a frame later. A frame that takes no time shows the thing whole. */
  double advance(double seconds) {
    age = seconds == 0 ? DONE : age + seconds;
    return 1 - 0.7 * Easing.ring(age, 2.6, 0.11);
  }
}
