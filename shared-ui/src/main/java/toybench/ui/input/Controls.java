package toybench.ui.input;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.KeyCode;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Vec2;

/** What the player is holding, on any device, as actions. */
public final class Controls {
  /** More would go on acting noticeably after the player has stopped. */
  private static final int MOST_UNSEEN_PRESSES = 6;

  private final ObjectProperty<List<ActionBinding>> bindings;
  private final ObjectProperty<Device> device = new SimpleObjectProperty<>(Device.KEYBOARD);

  /** The action of each thing held: a key, a pad's button, a button on the screen. */
  private final Map<Object, Enum<?>> held = new HashMap<>();

  /**
   * Presses that no tick has seen yet, so that neither a short tap nor several in a slow frame are
   * lost.
   */
  private final Map<Enum<?>, Integer> unseen = new HashMap<>();

  /** What the last tick saw as down. */
  private final Set<Enum<?>> down = new HashSet<>();

  private final Map<Device, Vec2> sticks = new EnumMap<>(Device.class);
  private Vec2 lookStick = Vec2.ZERO;
  private Vec2 secondStick = Vec2.ZERO;
  private boolean twoSeats;

  public Controls(List<ActionBinding> bindings) {
    this.bindings = new SimpleObjectProperty<>(bindings);
  }

  public ObjectProperty<List<ActionBinding>> bindings() {
    return bindings;
  }

  /** The device that was used last, whose buttons the hints should name. */
  public ObjectProperty<Device> device() {
    return device;
  }

  /**
   * Whether two people play. The second seat's keys and pad then give the frame's {@code look};
   * otherwise all devices act as one.
   */
  public void setTwoSeats(boolean two) {
    twoSeats = two;
  }

  public boolean twoSeats() {
    return twoSeats;
  }

  public Optional<Enum<?>> actionOf(KeyCode key) {
    return firstAction(binding -> binding.keys().contains(key));
  }

  public Optional<Enum<?>> actionOf(PadButton button) {
    return firstAction(binding -> binding.padButton() == button);
  }

  public Optional<Enum<?>> actionOf(Seat seat, PadButton button) {
    Optional<Enum<?>> action = actionOf(button);
    return twoSeats && seat == Seat.SECOND ? action.map(SecondAction::matching) : action;
  }

  public ActionBinding bindingOf(Enum<?> action) {
    return bindings.get().stream()
        .filter(binding -> binding.action().equals(action))
        .findFirst()
        .orElseThrow();
  }

  /** Holds an action down until {@link #release} is given the same source. */
  public void press(Device from, Object source, Enum<?> action) {
    device.set(from);
    if (!held.containsValue(action)) {
      unseen.merge(action, 1, (before, _) -> Math.min(MOST_UNSEEN_PRESSES, before + 1));
    }
    held.put(source, action);
  }

  public void release(Object source) {
    held.remove(source);
  }

  /** Whether a source has been pressed, and neither released nor cleared since. */
  public boolean holds(Object source) {
    return held.containsKey(source);
  }

  /** An analogue stick: x to the right and y down the screen. */
  public void setStick(Device from, Vec2 stick) {
    if (stick.length() > 0) {
      device.set(from);
    }
    sticks.put(from, stick);
  }

  /** The second seat's stick: x to the right and y down. */
  public void setSecondStick(Vec2 stick) {
    if (stick.length() > 0) {
      device.set(Device.GAMEPAD);
    }
    secondStick = stick;
  }

  /** A pad's right stick: x to the right and y down. */
  public void setLookStick(Vec2 stick) {
    if (stick.length() > 0) {
      device.set(Device.GAMEPAD);
    }
    lookStick = stick;
  }

  /**
   * How the right stick and the {@link CameraAction}s push the camera at this moment. It is in no
   * input frame, so a view can ask in every frame, whoever is playing.
   */
  public Vec2 look() {
    double keys =
        (held.containsValue(CameraAction.TURN_RIGHT) ? 1 : 0)
            - (held.containsValue(CameraAction.TURN_LEFT) ? 1 : 0);
    return new Vec2(lookStick.x() + keys, lookStick.y()).clampedToUnit();
  }

  /** Lets go of everything, for when the releases would not arrive. */
  public void clear() {
    held.clear();
    unseen.clear();
    down.clear();
    sticks.clear();
    lookStick = Vec2.ZERO;
    secondStick = Vec2.ZERO;
  }

  /** The input for one tick, with the stick in screen directions. */
  public InputFrame nextFrame() {
    bindings.get().forEach(binding -> advance(binding.action()));
    double x = axis(CommonAction.LEFT, CommonAction.RIGHT);
    double y = axis(CommonAction.UP, CommonAction.DOWN);
    double secondX = axis(SecondAction.SECOND_LEFT, SecondAction.SECOND_RIGHT);
    double secondY = axis(SecondAction.SECOND_UP, SecondAction.SECOND_DOWN);
    Vec2 second = Vec2.ZERO;
    if (twoSeats) {
      second = new Vec2(secondX + secondStick.x(), secondY + secondStick.y()).clampedToUnit();
    } else {
      x = Math.signum(x + secondX);
      y = Math.signum(y + secondY);
    }
    for (Vec2 stick : sticks.values()) {
      x += stick.x();
      y += stick.y();
    }
    InputFrame frame = new InputFrame(new Vec2(x, y).clampedToUnit(), second, Vec2.ZERO, 0);
    for (ActionBinding binding : bindings.get()) {
      if (isButton(binding.action()) && isDown(binding.action())) {
        frame = frame.pressing(binding.action());
      }
    }
    return frame;
  }

  private static boolean isButton(Enum<?> action) {
    return !(action instanceof CommonAction
        || action instanceof SecondAction
        || action instanceof CameraAction);
  }

  private double axis(Enum<?> negative, Enum<?> positive) {
    return (isDown(positive) ? 1 : 0) - (isDown(negative) ? 1 : 0);
  }

  private boolean isDown(Enum<?> action) {
    return down.contains(action);
  }

  /**
   * A new press follows a tick in which the action is up, or the rules would take it for the last.
   */
  private void advance(Enum<?> action) {
    boolean wasDown = down.remove(action);
    if (!unseen.containsKey(action)) {
      if (held.containsValue(action)) {
        down.add(action);
      }
    } else if (!wasDown) {
      unseen.computeIfPresent(action, (_, count) -> count > 1 ? count - 1 : null);
      down.add(action);
    }
  }

  private Optional<Enum<?>> firstAction(Predicate<ActionBinding> which) {
    return bindings.get().stream().filter(which).findFirst().map(ActionBinding::action);
  }
}
