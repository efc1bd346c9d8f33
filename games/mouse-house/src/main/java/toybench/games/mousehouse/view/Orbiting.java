package toybench.games.mousehouse.view;

import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import javafx.scene.layout.Region;
import toybench.engine.sim.Vec2;
import toybench.games.mousehouse.view.world.World;
import toybench.ui.input.Controls;

/**
 * Turns drags, the right stick and the camera keys into turns of the camera. None of it is in a
 * replay.
 */
final class Orbiting {
  private static final double STICK_YAW_PER_SECOND = 170;
  private static final double STICK_PITCH_PER_SECOND = 80;
  private static final double MOUSE_DEGREES_PER_PIXEL = 0.3;

  /** A thumb has less room than a mouse. */
  private static final double FINGER_DEGREES_PER_PIXEL = 0.5;

  private static final double PITCH_SHARE = 0.6;

  private final Controls controls;
  private final World world;
  private final Region surface = new Region();
  private Point2D mouseAt = Point2D.ZERO;
  private Point2D fingerAt = Point2D.ZERO;
  private int finger;

  Orbiting(Controls controls, World world) {
    this.controls = controls;
    this.world = world;
    surface.setId("orbit");
    surface.setPickOnBounds(true);
    surface.setOnMousePressed(mouse -> mouseAt = new Point2D(mouse.getX(), mouse.getY()));
    surface.setOnMouseDragged(this::dragged);
    surface.addEventHandler(TouchEvent.ANY, touch -> touched(touch.getTouchPoint()));
  }

  /** What is dragged. It belongs under the HUD, as large as the window. */
  Region node() {
    return surface;
  }

  void advance(double seconds) {
    Vec2 push = controls.look();
    if (push.length() > 0) {
      world.orbit(
          push.x() * STICK_YAW_PER_SECOND * seconds, push.y() * STICK_PITCH_PER_SECOND * seconds);
    }
  }

  private void dragged(MouseEvent mouse) {
    // A touch also arrives as a synthesised mouse event.
    if (!mouse.isSynthesized()) {
      Point2D at = new Point2D(mouse.getX(), mouse.getY());
      turn(at.subtract(mouseAt), MOUSE_DEGREES_PER_PIXEL);
      mouseAt = at;
    }
  }

  /** The newest finger has the camera, so a release that never came cannot keep it. */
  private void touched(TouchPoint point) {
    Point2D at = surface.sceneToLocal(point.getSceneX(), point.getSceneY());
    if (point.getState() == TouchPoint.State.PRESSED) {
      finger = point.getId();
      fingerAt = at;
    } else if (point.getId() == finger) {
      turn(at.subtract(fingerAt), FINGER_DEGREES_PER_PIXEL);
      fingerAt = at;
    }
  }

  private void turn(Point2D pixels, double degreesPerPixel) {
    if (pixels.magnitude() > 0) {
      world.orbit(pixels.getX() * degreesPerPixel, pixels.getY() * degreesPerPixel * PITCH_SHARE);
    }
  }
}
