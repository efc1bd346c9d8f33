package toybench.editors.level.map;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.GestureEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Panning;
import toybench.editors.level.edit.Clippings;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Gesture;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Pointer;
import toybench.editors.level.edit.Selection;
import toybench.editors.level.edit.Tool;
import toybench.engine.tiles.Cell;

/** Turns the mouse and keys over the map into gestures, panning and zooming. */
final class MapInput {

  private static final double WHEEL_NOTCH = 40;

  /** Pixels a second for each pixel that a drag is beyond the map's edge. */
  private static final double EDGE_SCROLL = 8;

  private final Region map;
  private final Desk desk;
  private final Camera camera;
  private final Panning panning;
  private final ObjectProperty<Optional<Cell>> hover = new SimpleObjectProperty<>(Optional.empty());
  private @Nullable Gesture gesture;
  private @Nullable MouseEvent latest;
  private Selection selectedBefore = Selection.NONE;
  private boolean erasing;

  private double wheel;

  MapInput(Region map, Desk desk, Camera camera) {
    this.map = map;
    this.desk = desk;
    this.camera = camera;
    panning =
        new Panning(
            map,
            () -> desk.tool().getValue() == Tool.PAN,
            (across, down) -> camera.pan(-across, -down),
            this::nudge,
            this::cursor);
    map.setOnMousePressed(this::pressed);
    map.setOnMouseDragged(this::moved);
    map.setOnMouseMoved(this::moved);
    map.setOnMouseReleased(_ -> finish());
    map.setOnMouseExited(_ -> hover.set(Optional.empty()));
    map.setOnScroll(this::scrolled);
    map.setOnZoom(event -> zoom(Math.log(event.getZoomFactor()) * 3 * WHEEL_NOTCH, event));

    camera.view().subscribe(this::pointAgain);
  }

  /** The cell of the level that the pointer is over. */
  ObservableValue<Optional<Cell>> hover() {
    return hover;
  }

  boolean busy() {
    return gesture != null || panning.active();
  }

  /** Whether a press would take hold of a grip, and so put nothing down. */
  boolean overGrip() {
    return latest != null && Gestures.gripUnder(desk, pointer(latest)).isPresent();
  }

  /** Ends any gesture, and keeps its work. */
  void finish() {
    Gesture ended = gesture;
    gesture = null;

    if (ended != null) {
      desk.history().commit(ended.name(), desk.level());
    }
    panning.release();
  }

  /** Drops any gesture, and says whether there was one. */
  boolean cancel() {
    if (gesture == null) {
      return false;
    }
    gesture = null;
    desk.history().cancel();
    desk.selection().set(selectedBefore);
    return true;
  }

  /** A drag beyond the map's edge scrolls it. */
  void frame(double seconds) {
    if (gesture != null && latest != null) {
      double across = latest.getX() - Math.clamp(latest.getX(), 0, map.getWidth());
      double down = latest.getY() - Math.clamp(latest.getY(), 0, map.getHeight());
      camera.pan(across * EDGE_SCROLL * seconds, down * EDGE_SCROLL * seconds);
    }
  }

  private void pressed(MouseEvent event) {
    map.requestFocus();
    finish();
    latest = event;
    erasing = event.getButton() == MouseButton.SECONDARY;
    if (!panning.press(event) && (erasing || event.getButton() == MouseButton.PRIMARY)) {
      selectedBefore = desk.selection().get();
      gesture = Gestures.begin(desk, pointer(event));
    }
    panning.showCursor();
  }

  private void moved(MouseEvent event) {
    latest = event;
    panning.drag(event);
    point(event);
  }

  private void pointAgain() {
    if (latest != null && (gesture != null || hover.get().isPresent())) {
      point(latest);
    }
  }

  private void point(MouseEvent event) {
    Pointer pointer = pointer(event);
    if (gesture != null) {
      gesture.moveTo(pointer);
    }
    boolean onMap = map.getLayoutBounds().contains(event.getX(), event.getY());
    hover.set(
        Optional.of(pointer.cell()).filter(cell -> onMap && desk.level().bounds().contains(cell)));
    panning.showCursor();
  }

  /** A level that is all in view from top to bottom scrolls sideways with a plain wheel. */
  private void scrolled(ScrollEvent event) {
    Camera.View view = camera.view().getValue();
    if (event.isShortcutDown()) {
      zoom(event.getDeltaY(), event);
    } else if (event.getDeltaX() == 0
        && (event.isShiftDown() || view.height() >= desk.level().height() * view.scale())) {
      camera.pan(-2 * event.getDeltaY(), 0);
    } else {
      camera.pan(-2 * event.getDeltaX(), -event.getDeltaY());
    }
    event.consume();
  }

  /** A touchpad sends many small turns, which add up to a step. */
  private void zoom(double turn, GestureEvent at) {
    wheel += turn;
    if (Math.abs(wheel) >= WHEEL_NOTCH / 2) {
      camera.zoomBy(wheel > 0 ? 1 : -1, at.getX(), at.getY());
      wheel = 0;
    }
  }

  private boolean nudge(int across, int down) {
    if (gesture != null || desk.selection().get().isEmpty()) {
      return false;
    }
    Clippings.lift(desk).accept(across, down);
    desk.history().commit("move", desk.level());
    return true;
  }

  private Cursor cursor() {
    if (overGrip()) {
      return Cursor.HAND;
    }
    return desk.tool().getValue() == Tool.SELECT ? Cursor.DEFAULT : Cursor.CROSSHAIR;
  }

  private Pointer pointer(MouseEvent event) {
    Camera.View view = camera.view().getValue();
    return new Pointer(
        view.column(event.getX()),
        view.row(event.getY()),
        view.scale(),
        erasing,
        event.isShiftDown());
  }
}
