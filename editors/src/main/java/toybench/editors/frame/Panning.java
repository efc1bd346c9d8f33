package toybench.editors.frame;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;

/**
 * Moves the view of a work area as every editor does: by dragging with Space held, with the middle
 * button or with the pan tool, and by the arrow keys when they have nothing to nudge.
 */
public final class Panning {
  private static final double ARROW_PAN = 56;

  /** Moves the picture right and down, in pixels. */
  @FunctionalInterface
  public interface Slide {
    void by(double across, double down);
  }

  /** Moves the selection a step, and says whether there was one to move. */
  @FunctionalInterface
  public interface Nudge {
    boolean by(int across, int down);
  }

  private final Region area;
  private final BooleanSupplier panTool;
  private final Slide slide;
  private final Nudge nudge;
  private final Supplier<Cursor> usualCursor;
  private Point2D latest = Point2D.ZERO;
  private boolean active;
  private boolean spaceDown;

  /** It takes the area's keys. The area's own handlers pass the mouse on to it. */
  public Panning(
      Region area,
      BooleanSupplier panTool,
      Slide slide,
      Nudge nudge,
      Supplier<Cursor> usualCursor) {
    this.area = area;
    this.panTool = panTool;
    this.slide = slide;
    this.nudge = nudge;
    this.usualCursor = usualCursor;
    area.setOnKeyPressed(this::keyPressed);
    area.setOnKeyReleased(event -> holdSpace(spaceDown && event.getCode() != KeyCode.SPACE));
    area.focusedProperty().subscribe(() -> holdSpace(false));
  }

  public boolean active() {
    return active;
  }

  /** Says whether the press begins a pan. */
  public boolean press(MouseEvent event) {
    latest = new Point2D(event.getX(), event.getY());
    active = ready() || event.getButton() == MouseButton.MIDDLE;
    return active;
  }

  public void drag(MouseEvent event) {
    Point2D before = latest;
    latest = new Point2D(event.getX(), event.getY());
    if (active) {
      slide.by(latest.getX() - before.getX(), latest.getY() - before.getY());
    }
  }

  public void release() {
    active = false;
    showCursor();
  }

  public void showCursor() {
    if (active) {
      area.setCursor(Cursor.CLOSED_HAND);
    } else {
      area.setCursor(ready() ? Cursor.OPEN_HAND : usualCursor.get());
    }
  }

  private boolean ready() {
    return spaceDown || panTool.getAsBoolean();
  }

  private void keyPressed(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key == KeyCode.SPACE) {
      holdSpace(true);
      event.consume();
    } else if (key.isArrowKey()) {
      int across = (key == KeyCode.RIGHT ? 1 : 0) - (key == KeyCode.LEFT ? 1 : 0);
      int down = (key == KeyCode.DOWN ? 1 : 0) - (key == KeyCode.UP ? 1 : 0);
      if (!nudge.by(across, down)) {
        slide.by(-across * ARROW_PAN, -down * ARROW_PAN);
      }
      event.consume();
    }
  }

  private void holdSpace(boolean down) {
    spaceDown = down;
    showCursor();
  }
}
