package toybench.editors.circuit.view;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Cursor;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import toybench.editors.circuit.edit.Bench;
import toybench.editors.circuit.edit.Hand;
import toybench.editors.circuit.edit.Tool;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.spec.PartKind;
import toybench.games.circuitpuzzle.rules.spec.Spot;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;

/** Turns the mouse and keys over the board into gestures, panning and zooming. */
final class BenchInput {
  private static final double ARROW_PAN = 56;

  /** The turn of the wheel that doubles the scale. */
  private static final double DOUBLING_TURN = 160;

  private final BenchView view;
  private final BoardCanvas canvas;
  private final Bench bench;
  private final Hand hand;
  private final ObjectProperty<Optional<Spot>> hover = new SimpleObjectProperty<>(Optional.empty());
  private Vec2 latest = Vec2.ZERO;
  private boolean panning;
  private boolean spaceDown;

  BenchInput(BenchView view, BoardCanvas canvas, Bench bench, Hand hand) {
    this.view = view;
    this.canvas = canvas;
    this.bench = bench;
    this.hand = hand;
    view.setOnMousePressed(this::pressed);
    view.setOnMouseDragged(this::moved);
    view.setOnMouseMoved(this::moved);
    view.setOnMouseReleased(_ -> finish());
    view.setOnMouseExited(_ -> hover.set(Optional.empty()));
    view.setOnScroll(this::scrolled);
    view.setOnZoom(event -> canvas.zoomBy(event.getZoomFactor(), event.getX(), event.getY()));
    view.setOnKeyPressed(this::keyPressed);
    view.setOnKeyReleased(event -> holdSpace(spaceDown && event.getCode() != KeyCode.SPACE));
    view.focusedProperty().subscribe(_ -> holdSpace(false));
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
    panning = false;
    hand.release();
    showCursor();
  }

  private void pressed(MouseEvent event) {
    view.requestFocus();
    finish();
    latest = new Vec2(event.getX(), event.getY());
    boolean erasing = event.getButton() == MouseButton.SECONDARY;
    panning =
        spaceDown || event.getButton() == MouseButton.MIDDLE || bench.tool().get() == Tool.PAN;
    if (!panning && view.asPlayer().get()) {
      // What is hidden could be edited by mistake, so only the switches answer.
      bench.under(pointer()).partsOf(PartKind.SWITCH).forEach(view.live()::flip);
    } else if (!panning && (erasing || event.getButton() == MouseButton.PRIMARY)) {
      hand.press(pointer(), erasing, event.isShiftDown());
    }
    showCursor();
  }

  private void moved(MouseEvent event) {
    if (panning) {
      canvas.panBy(event.getX() - latest.x(), event.getY() - latest.y());
    }
    latest = new Vec2(event.getX(), event.getY());
    hand.drag(pointer());
    hover.set(Optional.of(Spot.nearest(pointer())).filter(bench.plan().bounds()::covers));
    showCursor();
  }

  private void scrolled(ScrollEvent event) {
    if (event.isShortcutDown()) {
      canvas.zoomBy(Math.pow(2, event.getDeltaY() / DOUBLING_TURN), event.getX(), event.getY());
    } else {
      canvas.panBy(event.getDeltaX(), event.getDeltaY());
    }
    event.consume();
  }

  private void keyPressed(KeyEvent event) {
    KeyCode key = event.getCode();
    if (key == KeyCode.SPACE) {
      holdSpace(true);
      event.consume();
    } else if (key.isArrowKey()) {
      int across = (key == KeyCode.RIGHT ? 1 : 0) - (key == KeyCode.LEFT ? 1 : 0);
      int down = (key == KeyCode.DOWN ? 1 : 0) - (key == KeyCode.UP ? 1 : 0);
      if (hand.busy() || bench.selected().isEmpty()) {
        canvas.panBy(-across * ARROW_PAN, -down * ARROW_PAN);
      } else {
        bench.nudge(across, down);
      }
      event.consume();
    }
  }

  private void holdSpace(boolean down) {
    spaceDown = down;
    showCursor();
  }

  private void showCursor() {
    Tool tool = bench.tool().get();
    if (panning || spaceDown || tool == Tool.PAN) {
      view.setCursor(panning ? Cursor.CLOSED_HAND : Cursor.OPEN_HAND);
    } else if (hand.gripAt(pointer()).isPresent()) {
      view.setCursor(Cursor.HAND);
    } else {
      view.setCursor(
          tool == Tool.SELECT && !hand.wiresFrom(pointer()) ? Cursor.DEFAULT : Cursor.CROSSHAIR);
    }
  }
}
