package toybench.ui.widget;

import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * Takes a drag all the way to where it is let go. While a frame is being drawn, GTK passes on only
 * the first move of the mouse, so on a slow machine a drag would end short.
 */
public final class DragEnds implements EventHandler<MouseEvent> {
  private Point2D latest = Point2D.ZERO;

  private DragEnds() {}

  /** From now on, whatever is dragged in the area is told of the last move before the release. */
  public static void completeIn(Node area) {
    area.addEventFilter(MouseEvent.ANY, new DragEnds());
  }

  @Override
  public void handle(MouseEvent mouse) {
    Point2D at = new Point2D(mouse.getSceneX(), mouse.getSceneY());
    if (mouse.getEventType().equals(MouseEvent.MOUSE_PRESSED)
        || mouse.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
      latest = at;
    } else if (mouse.getEventType().equals(MouseEvent.MOUSE_RELEASED) && !at.equals(latest)) {
      Event.fireEvent(mouse.getTarget(), lastMove(mouse));
    }
  }

  private static MouseEvent lastMove(MouseEvent release) {
    MouseButton button = release.getButton();
    return new MouseEvent(
        MouseEvent.MOUSE_DRAGGED,
        release.getSceneX(),
        release.getSceneY(),
        release.getScreenX(),
        release.getScreenY(),
        button,
        release.getClickCount(),
        release.isShiftDown(),
        release.isControlDown(),
        release.isAltDown(),
        release.isMetaDown(),
        button == MouseButton.PRIMARY,
        button == MouseButton.MIDDLE,
        button == MouseButton.SECONDARY,
        release.isSynthesized(),
        false,
        release.isStillSincePress(),
        release.getPickResult());
  }
}
