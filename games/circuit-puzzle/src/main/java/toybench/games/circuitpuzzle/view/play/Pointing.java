package toybench.games.circuitpuzzle.view.play;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.function.Consumer;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import javafx.scene.input.ZoomEvent;
import org.jspecify.annotations.Nullable;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;

/** Works the hand with the mouse or with fingers, and zooms and pans the board. */
final class Pointing {
  private static final double MOUSE_REACH_PIXELS = 16;
  private static final double FINGER_REACH_PIXELS = 26;
  private static final double LEAST_REACH = 0.75;
  private static final double MOST_REACH = 1.3;
  private static final double ZOOM_PER_WHEEL_PIXEL = 1.004;

  private final BoardCanvas canvas;
  private final Hand hand;
  private final Consumer<Means> onUse;
  private final SequencedMap<Integer, Point2D> fingers = new LinkedHashMap<>();

  /** From the second finger down until the last is up. */
  private boolean pinching;

  /** While something is dragged in from off the board. */
  private boolean carrying;

  private @Nullable Point2D panningFrom;

  Pointing(BoardCanvas canvas, Hand hand, Consumer<Means> onUse) {
    this.canvas = canvas;
    this.hand = hand;
    this.onUse = onUse;
    canvas.addEventHandler(MouseEvent.ANY, this::mouse);
    canvas.addEventHandler(TouchEvent.ANY, this::touch);
    canvas.addEventHandler(ScrollEvent.SCROLL, this::wheel);
    canvas.addEventHandler(
        ZoomEvent.ZOOM,
        zoom -> {
          // A touch screen's pinch is followed by its fingers; this is a trackpad's.
          if (!zoom.isDirect()) {
            canvas.zoomBy(zoom.getZoomFactor(), zoom.getX(), zoom.getY());
          }
        });
  }

  boolean touching() {
    return !fingers.isEmpty() || carrying;
  }

  /** Forgets the fingers, for when their releases would not arrive. */
  void clear() {
    fingers.clear();
    pinching = false;
    panningFrom = null;
  }

  /**
   * Lets something be dragged from a control to the board, once an action has put it in the hand.
   */
  void dragFrom(Node source, Runnable take) {
    source.addEventHandler(
        MouseEvent.ANY,
        mouse -> {
          if (!mouse.isSynthesized() && mouse.getButton() == MouseButton.PRIMARY) {
            EventType<?> type = mouse.getEventType();
            if (type.equals(MouseEvent.MOUSE_PRESSED)) {
              onUse.accept(Means.MOUSE);
              take.run();
            } else if (type.equals(MouseEvent.MOUSE_DRAGGED)
                || type.equals(MouseEvent.MOUSE_RELEASED)) {
              carry(
                  canvas.sceneToLocal(mouse.getSceneX(), mouse.getSceneY()),
                  type.equals(MouseEvent.MOUSE_RELEASED));
            }
          }
        });
    source.addEventHandler(
        TouchEvent.ANY,
        touch -> {
          TouchPoint finger = touch.getTouchPoint();
          if (finger.getState() == TouchPoint.State.PRESSED) {
            onUse.accept(Means.TOUCH);
            take.run();
          } else {
            carry(place(finger), finger.getState() == TouchPoint.State.RELEASED);
          }
        });
  }

  private void carry(Point2D place, boolean released) {
    Aim aim = canvas.getLayoutBounds().contains(place) ? aim(place, MOUSE_REACH_PIXELS) : null;
    carrying = !released;
    hand.point(aim);
    if (released && aim != null) {
      hand.drop(aim);
    } else if (released) {
      hand.cancel();
    }
  }

  private void mouse(MouseEvent mouse) {
    // A touch also arrives as a synthesised mouse event.
    if (mouse.isSynthesized()) {
      return;
    }
    Point2D place = new Point2D(mouse.getX(), mouse.getY());
    Aim aim = aim(place, MOUSE_REACH_PIXELS);
    EventType<?> type = mouse.getEventType();
    if (type.equals(MouseEvent.MOUSE_PRESSED)) {
      onUse.accept(Means.MOUSE);
      mouseDown(mouse.getButton(), place, aim);
    } else if (type.equals(MouseEvent.MOUSE_RELEASED)) {
      panningFrom = null;
      if (mouse.getButton() == MouseButton.PRIMARY) {
        hand.release(aim, false);
      }
    } else if (type.equals(MouseEvent.MOUSE_DRAGGED) && panningFrom != null) {
      canvas.panBy(place.getX() - panningFrom.getX(), place.getY() - panningFrom.getY());
      panningFrom = place;
    } else if (type.equals(MouseEvent.MOUSE_DRAGGED) || type.equals(MouseEvent.MOUSE_MOVED)) {
      onUse.accept(Means.MOUSE);
      hand.point(aim);
    } else if (type.equals(MouseEvent.MOUSE_EXITED)) {
      hand.point(null);
    }
  }

  private void mouseDown(MouseButton button, Point2D place, Aim aim) {
    if (button == MouseButton.SECONDARY) {
      hand.other(aim);
    } else if (button == MouseButton.MIDDLE
        || (button == MouseButton.PRIMARY && !hand.reaches(aim))) {
      hand.cancel();
      panningFrom = place;
    } else if (button == MouseButton.PRIMARY) {
      hand.press(aim);
    }
  }

  /** With Shift, or sideways, it pans. */
  private void wheel(ScrollEvent wheel) {
    if (wheel.isDirect()) {
      return;
    }
    if (wheel.isShiftDown() || Math.abs(wheel.getDeltaX()) > Math.abs(wheel.getDeltaY())) {
      canvas.panBy(wheel.getDeltaX(), wheel.getDeltaY());
    } else {
      canvas.zoomBy(Math.pow(ZOOM_PER_WHEEL_PIXEL, wheel.getDeltaY()), wheel.getX(), wheel.getY());
    }
  }

  private void touch(TouchEvent touch) {
    TouchPoint finger = touch.getTouchPoint();
    Point2D place = place(finger);
    Aim aim = aim(place, FINGER_REACH_PIXELS);
    onUse.accept(Means.TOUCH);
    switch (finger.getState()) {
      case PRESSED -> {
        fingers.put(finger.getId(), place);
        pinching = fingers.size() > 1;
        if (pinching) {
          hand.cancel();
        } else {
          hand.press(aim);
        }
      }
      case MOVED -> {
        if (pinching) {
          pinch(finger.getId(), place);
        } else {
          hand.point(aim);
        }
        fingers.replace(finger.getId(), place);
      }
      case RELEASED -> {
        fingers.remove(finger.getId());
        hand.release(aim, false);
      }
      case STATIONARY -> {}
    }
  }

  /** The board stays under both fingers. */
  private void pinch(int moved, Point2D place) {
    Point2D before = fingers.get(moved);
    Point2D other =
        fingers.entrySet().stream()
            .filter(finger -> finger.getKey() != moved)
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(null);
    if (before == null
        || other == null
        || before.distance(other) < 1
        || place.distance(other) < 1) {
      return;
    }
    Point2D middle = place.midpoint(other);
    canvas.panBy((place.getX() - before.getX()) / 2, (place.getY() - before.getY()) / 2);
    canvas.zoomBy(place.distance(other) / before.distance(other), middle.getX(), middle.getY());
  }

  private Point2D place(TouchPoint finger) {
    return canvas.sceneToLocal(finger.getSceneX(), finger.getSceneY());
  }

  private Aim aim(Point2D place, double reachPixels) {
    return new Aim(
        canvas.toBoard(place.getX(), place.getY()),
        Math.clamp(reachPixels / canvas.scale(), LEAST_REACH, MOST_REACH));
  }
}
