package toybench.ui.hud;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Arc;
import toybench.engine.sim.Vec2;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** An on-screen stick on the left and a game's buttons on the right, for fingers or a mouse. */
public final class TouchControls extends Region {
  private static final double STICK = 124;
  private static final double KNOB = 56;
  private static final double BUTTON = 72;
  private static final double GAP = 6;
  private static final double DEAD_ZONE = 0.12;

  private final Controls controls;
  private final Region stick = Widgets.styled(new Region(), "touch-stick");
  private final Region knob = Widgets.styled(new Region(), "touch-knob");
  private final List<Region> buttons = new ArrayList<>();

  public TouchControls(Controls controls, List<ActionState> actions) {
    this.controls = controls;
    getStyleClass().add("touch-controls");
    setPickOnBounds(false);
    stick.setId("touch-stick");
    knob.setMouseTransparent(true);
    track(stick, this::push, this::centre);
    actions.forEach(action -> buttons.add(button(action)));
    getChildren().addAll(stick, knob);
    getChildren().addAll(buttons);
  }

  /** Shows everything let go, for when the controls have been cleared. */
  public void relax() {
    centre();
    buttons.forEach(button -> Widgets.mark(button, "held", false));
  }

  /** The first button sits in the corner, and the others fill a grid of two columns round it. */
  @Override
  protected void layoutChildren() {
    double left = snappedLeftInset();
    double bottom = getHeight() - snappedBottomInset();
    stick.resizeRelocate(left, bottom - STICK, STICK, STICK);
    knob.resizeRelocate(left + (STICK - KNOB) / 2, bottom - (STICK + KNOB) / 2, KNOB, KNOB);
    for (int i = 0; i < buttons.size(); i++) {
      Region button = buttons.get(i);
      // A game's stylesheet may give its buttons another size.
      double side = button.getPrefWidth() > 0 ? button.getPrefWidth() : BUTTON;
      int column = i % 2;
      int row = i / 2;
      double x = getWidth() - snappedRightInset() - side - column * (side + GAP);
      button.resizeRelocate(x, bottom - side - row * (side + GAP), side, side);
    }
  }

  private Region button(ActionState action) {
    Arc ring = Widgets.styled(new Arc(0, 0, 0, 0, 90, 0), "touch-ring");
    ring.setManaged(false);
    ring.lengthProperty().bind(action.charge().multiply(-360));
    StackPane button =
        Widgets.styled(
            new StackPane(ring, Widgets.label(action.label(), "strong")), "touch-button");
    ring.centerXProperty().bind(button.widthProperty().divide(2));
    ring.centerYProperty().bind(ring.centerXProperty());
    ring.radiusXProperty().bind(ring.centerXProperty().subtract(5));
    ring.radiusYProperty().bind(ring.radiusXProperty());
    button.setId("touch-" + Words.keyOf(action.action()));
    track(
        button,
        _ -> {
          controls.press(Device.TOUCH, button, action.action());
          Widgets.mark(button, "held", true);
        },
        () -> {
          controls.release(button);
          Widgets.mark(button, "held", false);
        });
    return button;
  }

  private void push(Point2D place) {
    double travel = (STICK - KNOB / 2) / 2;
    Vec2 push =
        new Vec2((place.getX() - STICK / 2) / travel, (place.getY() - STICK / 2) / travel)
            .clampedToUnit();
    knob.setTranslateX(push.x() * (STICK - KNOB) / 2);
    knob.setTranslateY(push.y() * (STICK - KNOB) / 2);
    controls.setStick(Device.TOUCH, push.length() < DEAD_ZONE ? Vec2.ZERO : push);
  }

  private void centre() {
    knob.setTranslateX(0);
    knob.setTranslateY(0);
    controls.setStick(Device.TOUCH, Vec2.ZERO);
  }

  /** Each finger's events go to the node that it first touched, so the parts work at once. */
  private static void track(Node part, Consumer<Point2D> at, Runnable released) {
    part.addEventHandler(
        TouchEvent.ANY,
        touch -> {
          TouchPoint point = touch.getTouchPoint();
          if (point.getState() == TouchPoint.State.RELEASED) {
            released.run();
          } else {
            at.accept(part.sceneToLocal(point.getSceneX(), point.getSceneY()));
          }
        });
    part.addEventHandler(
        MouseEvent.ANY,
        mouse -> {
          EventType<?> type = mouse.getEventType();
          // A touch also arrives as a synthesised mouse event.
          if (mouse.isSynthesized()) {
            return;
          }
          if (type.equals(MouseEvent.MOUSE_RELEASED)) {
            released.run();
          } else if (type.equals(MouseEvent.MOUSE_PRESSED)
              || type.equals(MouseEvent.MOUSE_DRAGGED)) {
            at.accept(new Point2D(mouse.getX(), mouse.getY()));
          }
        });
  }
}
