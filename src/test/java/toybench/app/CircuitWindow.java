package toybench.app;

import java.util.List;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import org.testfx.robot.Motion;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.games.circuitpuzzle.rules.Attempt;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.view.board.BoardCanvas;
import toybench.ui.fx.FxThread;
import toybench.ui.image.Offscreen;
import toybench.ui.input.Device;

/** Circuit Puzzle in a test's window, worked by the nodes of its board. */
record CircuitWindow(WindowTest window) {
  /** Opens the game at a level, as {@code play --level} does. */
  void open(String level) {
    if (window.shell.session().isEmpty()) {
      window.interact(() -> window.<Button>find("#game-circuit-puzzle").fire());
    }
    window.interact(() -> {
      window.session().choose(window.session().setup().withLevel(level));
      window.session().resume();
    });
    settle();
  }

  /** Lets the board take its place in the window. */
  void settle() {
    window.run(0);
    FxThread.run(() -> Offscreen.layOut(window.shell.scene()));
  }

  Puzzle puzzle() {
    return (Puzzle) window.session().playback().run().simulation();
  }

  Attempt attempt() {
    return puzzle().attempt();
  }

  Point2D onScreen(double x, double y) {
    return FxThread.call(() -> canvas().localToScreen(canvas().toScreen(new Vec2(x, y))));
  }

  void drag(double fromX, double fromY, double toX, double toY) {
    drag(onScreen(fromX, fromY), toX, toY);
  }

  void drag(String control, double toX, double toY) {
    drag(window.point(control).query(), toX, toY);
  }

  void click(double x, double y, MouseButton button) {
    window.delivered(1, () -> window.clickOn(onScreen(x, y), Motion.DIRECT, button));
    settle();
  }

  /** X11 gives JavaFX no touches, so this fires the events that Windows would. */
  void touch(int finger, TouchPoint.State state, double x, double y) {
    FxThread.run(() -> {
      Point2D at = canvas().localToScene(canvas().toScreen(new Vec2(x, y)));
      TouchPoint point = new TouchPoint(finger, state, at.getX(), at.getY(), 0, 0, canvas(), null);
      EventType<TouchEvent> type =
          switch (state) {
            case PRESSED -> TouchEvent.TOUCH_PRESSED;
            case RELEASED -> TouchEvent.TOUCH_RELEASED;
            default -> TouchEvent.TOUCH_MOVED;
          };
      canvas()
          .fireEvent(
              new TouchEvent(type, point, List.of(point), finger, false, false, false, false));
    });
    settle();
  }

  void tap(double x, double y) {
    touch(1, TouchPoint.State.PRESSED, x, y);
    touch(1, TouchPoint.State.RELEASED, x, y);
  }

  /** Makes moves as a device would, without the time that a real one takes. */
  void keys(Enum<?> action, int times) {
    FxThread.run(() -> {
      for (int press = 0; press < times; press++) {
        window.session().press(Device.KEYBOARD, this, action);
        window.session().controls().release(this);
        window.shell.frame(3 * Ticks.SECONDS);
      }
    });
  }

  String reading() {
    return window.<Node>find("#meter-digits").getAccessibleText()
        + " "
        + window.text("#meter-unit");
  }

  BoardCanvas canvas() {
    return (BoardCanvas) window.shell.scene().lookup("#board");
  }

  private void drag(Point2D from, double toX, double toY) {
    window.delivered(
        1,
        () ->
            window
                .moveTo(from, Motion.DIRECT)
                .press(MouseButton.PRIMARY)
                .moveTo(onScreen(toX, toY), Motion.DIRECT)
                .release(MouseButton.PRIMARY));
    settle();
  }
}
