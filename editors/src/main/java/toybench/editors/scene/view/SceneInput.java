package toybench.editors.scene.view;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import toybench.editors.frame.Panning;
import toybench.editors.scene.edit.Axis;
import toybench.editors.scene.edit.Grip;
import toybench.editors.scene.edit.Hand;
import toybench.editors.scene.edit.Held;
import toybench.editors.scene.edit.Hit;
import toybench.editors.scene.edit.Orbit;
import toybench.editors.scene.edit.Pointer;
import toybench.editors.scene.edit.Sight;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/** Turns the mouse and keys over the scene into gestures, orbiting, panning and zooming. */
final class SceneInput {
  /** The turn of the wheel that doubles the scale. */
  private static final double DOUBLING_TURN = 160;

  private final Region view;
  private final Site site;
  private final Orbit orbit;
  private final Hand hand;
  private final Panning panning;
  private final ObjectProperty<Optional<Pointer>> hover =
      new SimpleObjectProperty<>(Optional.empty());
  private Vec2 latest = Vec2.ZERO;
  private boolean orbiting;

  SceneInput(Region view, Site site, Orbit orbit, Hand hand) {
    this.view = view;
    this.site = site;
    this.orbit = orbit;
    this.hand = hand;
    panning =
        new Panning(
            view, () -> site.tool().get() == Tool.PAN, orbit::pan, this::nudge, this::cursor);
    view.setOnMousePressed(this::pressed);
    view.setOnMouseDragged(this::moved);
    view.setOnMouseMoved(this::moved);
    view.setOnMouseReleased(event -> {
      finish();
      point(event);
    });
    view.setOnMouseExited(_ -> hover.set(Optional.empty()));
    view.setOnScroll(this::scrolled);
    view.setOnZoom(event -> zoom(event.getZoomFactor(), new Vec2(event.getX(), event.getY())));
    orbit
        .sight()
        .subscribe(sight ->
            hover.set(hover.get().map(old -> new Pointer(sight, old.pixel(), old.shift()))));
  }

  /** Empty while the pointer is elsewhere, or is moving the camera. */
  ObservableValue<Optional<Pointer>> hover() {
    return hover;
  }

  /** Ends any gesture, and keeps its work. */
  void finish() {
    orbiting = false;
    hand.release();
    panning.release();
  }

  /** What is under the pixel stays there. */
  void zoom(double factor, Vec2 pixel) {
    Sight sight = orbit.now();
    double furthest = sight.distance() + site.bounds().size().length() / 2;
    orbit.zoomBy(
        factor,
        site.surfaces()
            .first(sight.through(pixel), List.of())
            .filter(hit -> hit.distance() < furthest)
            .map(Hit::point)
            .orElse(sight.atTargetsDepth(pixel)));
  }

  private void pressed(MouseEvent event) {
    view.requestFocus();
    finish();
    latest = new Vec2(event.getX(), event.getY());
    if (!panning.press(event)) {
      orbiting = event.getButton() == MouseButton.SECONDARY || event.isAltDown();
      if (!orbiting && event.getButton() == MouseButton.PRIMARY) {
        hand.press(pointer(event));
      }
    }
    point(event);
  }

  private void moved(MouseEvent event) {
    if (orbiting) {
      orbit.turn(event.getX() - latest.x(), event.getY() - latest.y());
    }
    panning.drag(event);
    latest = new Vec2(event.getX(), event.getY());
    hand.drag(pointer(event));
    point(event);
  }

  private void point(MouseEvent event) {
    boolean over = view.getLayoutBounds().contains(event.getX(), event.getY());
    hover.set(Optional.of(pointer(event)).filter(_ -> over && !orbiting && !panning.active()));
    panning.showCursor();
  }

  private void scrolled(ScrollEvent event) {
    if (event.isShiftDown() || Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY())) {
      orbit.pan(event.getDeltaX(), event.getDeltaY());
    } else {
      zoom(Math.pow(2, event.getDeltaY() / DOUBLING_TURN), new Vec2(event.getX(), event.getY()));
    }
    event.consume();
  }

  /** Along the axes that run most nearly across and up the screen. */
  private boolean nudge(int across, int down) {
    if (hand.busy() || site.selected().isEmpty()) {
      return false;
    }
    Sight sight = orbit.now();
    Vec3 right = Axis.straightened(sight.right());
    Vec3 up = sight.level() ? Axis.Y.unit() : new Vec3(right.z(), 0, -right.x());
    new Held(site).move(right.times(across).minus(up.times(down)).times(site.step()));
    site.history().commit("move", site.level());
    return true;
  }

  private Cursor cursor() {
    if (orbiting) {
      return Cursor.MOVE;
    }
    if (hand.grip().isPresent() || Grip.under(site, orbit.now(), latest).isPresent()) {
      return Cursor.HAND;
    }
    return site.tool().get() == Tool.PLACE ? Cursor.CROSSHAIR : Cursor.DEFAULT;
  }

  private Pointer pointer(MouseEvent event) {
    return new Pointer(orbit.now(), new Vec2(event.getX(), event.getY()), event.isShiftDown());
  }
}
