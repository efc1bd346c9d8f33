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
  private final ObjectProperty<List<ActionBinding>> bindings;
  private final ObjectProperty<Device> device = new SimpleObjectProperty<>(Device.KEYBOARD);

  /** The action of each thing held: a key, a pad's button, a button on the screen. */
  private final Map<Object, Enum<?>> held = new HashMap<>();

  /** Pressed since the last frame, so that a tap shorter than a tick is not lost. */
  private final Set<Enum<?>> tapped = new HashSet<>();

  private final Map<Device, Vec2> sticks = new EnumMap<>(Device.class);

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

  public Optional<Enum<?>> actionOf(KeyCode key) {
    return firstAction(binding -> binding.keys().contains(key));
  }

  public Optional<Enum<?>> actionOf(PadButton button) {
    return firstAction(binding -> binding.padButton() == button);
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
    if (held.put(source, action) == null) {
      tapped.add(action);
    }
  }

  public void release(Object source) {
    held.remove(source);
  }

  /** An analogue stick: x to the right and y down the screen. */
  public void setStick(Device from, Vec2 stick) {
    if (stick.length() > 0) {
      device.set(from);
    }
    sticks.put(from, stick);
  }

  /** Lets go of everything, for when the releases would not arrive. */
  public void clear() {
    held.clear();
    tapped.clear();
    sticks.clear();
  }

  /** The input for one tick, with the stick in screen directions. */
  public InputFrame nextFrame() {
    double x = axis(CommonAction.LEFT, CommonAction.RIGHT);
    double y = axis(CommonAction.UP, CommonAction.DOWN);
    for (Vec2 stick : sticks.values()) {
      x += stick.x();
      y += stick.y();
    }
    InputFrame frame = InputFrame.moving(x, y);
    for (ActionBinding binding : bindings.get()) {
      if (!(binding.action() instanceof CommonAction) && isDown(binding.action())) {
        frame = frame.pressing(binding.action());
      }
    }
    tapped.clear();
    return frame;
  }

  private double axis(CommonAction negative, CommonAction positive) {
    return (isDown(positive) ? 1 : 0) - (isDown(negative) ? 1 : 0);
  }

  private boolean isDown(Enum<?> action) {
    return tapped.contains(action) || held.containsValue(action);
  }

  private Optional<Enum<?>> firstAction(Predicate<ActionBinding> which) {
    return bindings.get().stream().filter(which).findFirst().map(ActionBinding::action);
  }
}
