package toybench.games.ragdollvolleyball.view;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TouchEvent;
import javafx.scene.input.TouchPoint;
import javafx.scene.layout.Region;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.rules.Action;
import toybench.games.ragdollvolleyball.rules.Athlete;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Side;
import toybench.games.ragdollvolleyball.view.world.World;
import toybench.ui.input.Controls;
import toybench.ui.input.Device;

/** Turns the mouse and fingers into pulls. A press takes the athlete of its half until it ends. */
final class Grabbing {
  /** Fingers count from 1. */
  private static final int MOUSE = 0;

  /** A pointer that holds an athlete, and where it is in the view. */
  private record Grip(int pointer, double x, double y) {}

  private final Controls controls;
  private final World world;
  private final Region surface = new Region();
  private final Map<Side, Grip> grips = new EnumMap<>(Side.class);

  Grabbing(Controls controls, World world) {
    this.controls = controls;
    this.world = world;
    surface.setId("court");
    surface.addEventHandler(MouseEvent.ANY, this::onMouse);
    surface.addEventHandler(TouchEvent.ANY, this::onTouch);
  }

  /** It lies exactly over the world. */
  Region node() {
    return surface;
  }

  /** A pointer wins over the same player's keys and stick. */
  InputFrame addTo(InputFrame input, Match match) {
    Vec2 look = target(Side.RIGHT).map(to -> stickToward(to, match)).orElse(input.look());
    return target(Side.LEFT)
        .map(to -> new InputFrame(Vec2.ZERO, look, to, 0).pressing(Action.GRAB))
        .orElseGet(() -> new InputFrame(input.move(), look, Vec2.ZERO, 0));
  }

  /** A frame has one pointer, so the right athlete's is given as the stick that pulls that way. */
  private static Vec2 stickToward(Vec2 target, Match match) {
    double across =
        (target.x() - match.athlete(Side.RIGHT).chestX()) / match.tuning().spring().stickReach();
    double rise = target.y() - Athlete.STANDING;
    double range =
        rise > 0
            ? Athlete.HIGHEST_TARGET - Athlete.STANDING
            : Athlete.STANDING - Athlete.LOWEST_TARGET;
    return new Vec2(Math.clamp(across, -1, 1), Math.clamp(-rise / range, -1, 1)).clampedToUnit();
  }

  /** The controls keep the hold, so that it ends with all other input on a pause or lost focus. */
  private Optional<Vec2> target(Side side) {
    return Optional.ofNullable(grips.get(side))
        .filter(_ -> controls.holds(side))
        .map(grip -> world.toCourt(grip.x(), grip.y()));
  }

  private void onMouse(MouseEvent event) {
    if (event.isSynthesized()) {
      return;
    }
    Grip grip = new Grip(MOUSE, event.getX(), event.getY());
    if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
      press(Device.KEYBOARD, grip);
    } else if (event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
      move(grip);
    } else if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)
        && !event.isPrimaryButtonDown()) {
      release(MOUSE);
    }
    boolean holding = grips.values().stream().anyMatch(held -> held.pointer() == MOUSE);
    Cursor free = playable(sideOf(grip)) ? Cursor.OPEN_HAND : Cursor.DEFAULT;
    surface.setCursor(holding && event.isPrimaryButtonDown() ? Cursor.CLOSED_HAND : free);
  }

  private void onTouch(TouchEvent event) {
    TouchPoint finger = event.getTouchPoint();
    Point2D at = surface.sceneToLocal(finger.getSceneX(), finger.getSceneY());
    Grip grip = new Grip(finger.getId(), at.getX(), at.getY());
    switch (finger.getState()) {
      case PRESSED -> press(Device.TOUCH, grip);
      case MOVED, STATIONARY -> move(grip);
      case RELEASED -> release(grip.pointer());
    }
  }

  private void press(Device device, Grip grip) {
    Side side = sideOf(grip);
    release(grip.pointer());
    if (playable(side)) {
      grips.put(side, grip);
      controls.press(device, side, Action.GRAB);
    }
  }

  private void move(Grip moved) {
    grips.replaceAll((_, grip) -> grip.pointer() == moved.pointer() ? moved : grip);
  }

  private void release(int pointer) {
    for (Side side : Side.values()) {
      Grip grip = grips.get(side);
      if (grip != null && grip.pointer() == pointer) {
        grips.remove(side);
        controls.release(side);
      }
    }
  }

  private Side sideOf(Grip grip) {
    return Side.of(world.toCourt(grip.x(), grip.y()).x());
  }

  private boolean playable(Side side) {
    return side == Side.LEFT || controls.twoSeats();
  }
}
