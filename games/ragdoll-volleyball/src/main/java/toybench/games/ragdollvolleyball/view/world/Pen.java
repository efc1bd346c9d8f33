package toybench.games.ragdollvolleyball.view.world;

import javafx.scene.Group;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import toybench.ui.three.Lens;
import toybench.ui.three.Wash;

/**
 * Lines and rings on the plane of play that face the viewer, drawn afresh each frame. Draw, then
 * {@link #finish}.
 */
final class Pen {
  /** A wash draws level and for a larger world, so it is stood up and shrunk by this much. */
  private static final double ZOOM = 8;

  private static final double DOWN = -ZOOM * Math.cos(Sight.TILT);

  private final Wash wash;
  private double opacity = 1;

  Pen(int quads, Lens lens, Group layer) {
    wash = new Wash(quads, lens);
    wash.node()
        .getTransforms()
        .addAll(
            new Rotate(90 - Math.toDegrees(Sight.TILT), Rotate.X_AXIS),
            new Scale(1 / ZOOM, 1 / ZOOM, 1 / ZOOM));
    layer.getChildren().add(wash.node());
  }

  Pen ink(int rgb, double newOpacity) {
    wash.paint(rgb);
    opacity = newOpacity;
    return this;
  }

  void line(double x, double y, double toX, double toY, double width) {
    taper(x, y, width, toX, toY, width);
  }

  void taper(double x, double y, double width, double toX, double toY, double toWidth) {
    double across = ZOOM * (toX - x);
    double down = DOWN * (toY - y);
    double heading = Math.atan2(across, down);
    wash.at(ZOOM * x, 0, DOWN * y)
        .ray(heading, 0, ZOOM * width, opacity, Math.hypot(across, down), ZOOM * toWidth, opacity);
  }

  void ring(double x, double y, double radius, double width) {
    gauge(x, y, radius, width, 1);
  }

  /** A share of a ring, clockwise from its top. */
  void gauge(double x, double y, double radius, double width, double share) {
    double inner = ZOOM * (radius - width / 2);
    wash.at(ZOOM * x, 0, DOWN * y)
        .arc(inner, opacity, inner + ZOOM * width, opacity, Math.PI, Math.PI * (1 - 2 * share));
  }

  void finish() {
    wash.finish();
  }
}
