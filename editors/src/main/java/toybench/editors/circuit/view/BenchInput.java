package toybench.editors.circuit.view;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Hand;
import toybench.editors.circuit.edit.Tool;
import toybench.editors.frame.Panning;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;

/** Turns the mouse and keys over the board into gestures, panning and zooming. */
final class BenchInput {

  /** The turn of the wheel that doubles the scale. */
  private static final double DOUBLING_TURN = 160;

  private final BenchView view;
  private final BoardCanvas canvas;
  private final Bench bench;
  private final Hand hand;
  private final Panning panning;
  private final ObjectProperty<Optional<Spot>> hover = new SimpleObjectProperty<>(Optional.empty());
  private Vec2 latest = Vec2.ZERO;

  BenchInput(BenchView view, BoardCanvas canvas, Bench bench, Hand hand) {
    this.view = view;
    this.canvas = canvas;
    this.bench = bench;
    this.hand = hand;
    panning =
        new Panning(
            view, () -> bench.tool().get() == Tool.PAN, canvas::panBy, this::nudge, this::cursor);
    view.setOnMousePressed(this::pressed);
    view.setOnMouseDragged(this::moved);
    view.setOnMouseMoved(this::moved);
    view.setOnMouseReleased(_ -> finish());
    view.setOnMouseExited(_ -> hover.set(Optional.empty()));
    view.setOnScroll(this::scrolled);
    view.setOnZoom(event -> canvas.zoomBy(event.getZoomFactor(), event.getX(), event.getY()));
  }

  /** The node that the pointer is over. */
  ObservableValue<Optional<Spot>> hover() {
    return hover;
  }

  Vec2 pointer() {
    return canvas.toBoard(latest.x(), latest.y());
  }

  /** Ends any gesture, and keeps its work. */
  void finish() {
    hand.release();
    panning.release();
  }

  private void pressed(MouseEvent event) {
    view.requestFocus();
    finish();
    latest = new Vec2(event.getX(), event.getY());
    boolean erasing = event.getButton() == MouseButton.SECONDARY;
    boolean pans = panning.press(event);
    if (!pans && view.asPlayer().get()) {
      // What is hidden could be edited by mistake, so only the switches answer.
      bench.under(pointer()).partsOf(PartKind.SWITCH).forEach(view.live()::flip);
    } else if (!pans && (erasing || event.getButton() == MouseButton.PRIMARY)) {
      hand.press(pointer(), erasing, event.isShiftDown());
    }
    panning.showCursor();
  }

  private void moved(MouseEvent event) {
    panning.drag(event);
    latest = new Vec2(event.getX(), event.getY());
    hand.drag(pointer());
    hover.set(Optional.of(Spot.nearest(pointer())).filter(bench.plan().bounds()::covers));
    panning.showCursor();
  }

  private void scrolled(ScrollEvent event) {
    if (event.isShortcutDown()) {
      canvas.zoomBy(Math.pow(2, event.getDeltaY() / DOUBLING_TURN), event.getX(), event.getY());
    } else {
      canvas.panBy(event.getDeltaX(), event.getDeltaY());
    }
    event.consume();
  }

  private boolean nudge(int across, int down) {
    if (hand.busy() || bench.selected().isEmpty()) {
      return false;
    }
    bench.nudge(across, down);
    return true;
  }

  private Cursor cursor() {
    if (hand.gripAt(pointer()).isPresent()) {
      return Cursor.HAND;
    }
    return bench.tool().get() == Tool.SELECT && !hand.wiresFrom(pointer())
        ? Cursor.DEFAULT
        : Cursor.CROSSHAIR;
  }
}
