package toybench.games.bisonlaunch.view.world;

import javafx.scene.Node;
import javafx.scene.paint.Color;
import toybench.ui.three.Easing;
import toybench.ui.three.Sketch;

/** The two ropes that he stretches from the ring's front posts, and that twang when he goes. */
final class Sling {
  private static final double POST_X = 3.8;
  private static final double FAR_POST_X = 3;
  private static final double POST_Z = 2.3;
  private static final double HEIGHT = 2.95;
  private static final double WIDTH = 0.2;

  private final Sketch rope = new Sketch(8, Color.web("#f0233c"));
  private double pouch = POST_X;
  private double released = POST_X;
  private double sinceRelease;

  Sling() {
    rope.face(Director.TO_VIEWER);
  }

  Node node() {
    return rope.node();
  }

  /** Takes how far back he leans from the middle of the ring. */
  void draw(Director view, double pull, double seconds) {
    if (view.shot() == Director.Shot.AIM) {
      pouch = -pull - 0.9;
      released = pouch;
      sinceRelease = 0;
    } else {
      sinceRelease += seconds;
      pouch = POST_X + (released - POST_X) * Easing.ring(sinceRelease, 4, 0.22);
    }
    if (view.sees(0, 12) && pouch != POST_X) {
      for (int side = -1; side <= 1; side += 2) {
        rope.moveTo((side > 0 ? POST_X : FAR_POST_X) - view.origin(), HEIGHT, side * POST_Z, WIDTH);
        rope.lineTo(pouch + 0.4 - view.origin(), HEIGHT - 0.2, side * 1.1, WIDTH);
        rope.lineTo(pouch - view.origin(), HEIGHT - 0.2, 0, WIDTH);
      }
    }
    rope.finish();
  }
}
