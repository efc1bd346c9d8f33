package toybench.ui.input;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDL_Event;
import toybench.engine.sim.Vec2;

/**
 * Every gamepad that is plugged in, now or later, through SDL3. They all act as one, unless they
 * are asked for by seat; a pad keeps its seat until it is unplugged. Use it on the JavaFX thread.
 */
public final class Gamepads implements Rumble, AutoCloseable {
  /** A stick at rest is rarely at zero. */
  private static final double DEAD_ZONE = 0.2;

  private static final double FULL_RUMBLE = 0xffff;

  /** Hears what the pads do. */
  public interface Listener {
    void button(Seat seat, PadButton button, boolean down);

    void connected(String name);

    void disconnected();
  }

  private final Map<Integer, Long> handles = new TreeMap<>();
  private final Map<Integer, Seat> seats = new TreeMap<>();
  private final SDL_Event event = SDL_Event.calloc();

  private Gamepads() {}

  /** Empty where SDL cannot be loaded or started: the app then works without pads. */
  public static Optional<Gamepads> open() {
    try {
      // SDL owns no window, so to it the app is always in the background.
      SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
      // It would otherwise swallow Ctrl+C and a request to terminate.
      SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
      return SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)
          ? Optional.of(new Gamepads())
          : Optional.empty();
    } catch (LinkageError noNativeLibrary) {
      return Optional.empty();
    }
  }

  /** Reports all that has happened since the last call. */
  public void poll(Listener listener) {
    while (SDLEvents.SDL_PollEvent(event)) {
      switch (event.type()) {
        case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> add(event.gdevice().which(), listener);
        case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED -> remove(event.gdevice().which(), listener);
        case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP -> {
          PadButton button = buttonOf(event.gbutton().button());
          if (button != null) {
            Seat seat = seats.getOrDefault(event.gbutton().which(), Seat.FIRST);
            listener.button(seat, button, event.gbutton().down());
          }
        }
        default -> {}
      }
    }
  }

  /** The left stick of the first pad that is pushing it: x to the right, y down. */
  public Vec2 stick() {
    return pushed(
        handles.values(), SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY);
  }

  /** The left stick of a seat's pad or, if it has none, the right stick of the other seat's. */
  public Vec2 stick(Seat seat) {
    List<Long> own = padsOf(seat);
    return own.isEmpty()
        ? pushed(
            padsOf(seat.other()),
            SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX,
            SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY)
        : pushed(own, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY);
  }

  /** As {@link #stick()}, for the right one. */
  public Vec2 lookStick() {
    return pushed(
        handles.values(), SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY);
  }

  private List<Long> padsOf(Seat seat) {
    return handles.entrySet().stream()
        .filter(pad -> seats.get(pad.getKey()) == seat)
        .map(Map.Entry::getValue)
        .toList();
  }

  private static Vec2 pushed(Collection<Long> pads, int across, int down) {
    for (long pad : pads) {
      double x = axis(pad, across);
      double y = axis(pad, down);
      double push = Math.hypot(x, y);
      if (push > DEAD_ZONE) {
        double scale = (push - DEAD_ZONE) / (1 - DEAD_ZONE) / push;
        return new Vec2(x * scale, y * scale).clampedToUnit();
      }
    }
    return Vec2.ZERO;
  }

  @Override
  public void rumble(double strength, double seconds) {
    short motor = (short) Math.round(Math.clamp(strength, 0, 1) * FULL_RUMBLE);
    for (long pad : handles.values()) {
      SDLGamepad.SDL_RumbleGamepad(pad, motor, motor, (int) (seconds * 1000));
    }
  }

  @Override
  public void close() {
    handles.values().forEach(SDLGamepad::SDL_CloseGamepad);
    handles.clear();
    seats.clear();
    event.free();
    SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
  }

  private void add(int id, Listener listener) {
    long pad = handles.containsKey(id) ? 0 : SDLGamepad.SDL_OpenGamepad(id);
    if (pad != 0) {
      seats.put(
          id, padsOf(Seat.FIRST).size() > padsOf(Seat.SECOND).size() ? Seat.SECOND : Seat.FIRST);
      handles.put(id, pad);
      listener.connected(Objects.toString(SDLGamepad.SDL_GetGamepadName(pad), ""));
    }
  }

  private void remove(int id, Listener listener) {
    seats.remove(id);
    Long pad = handles.remove(id);
    if (pad != null) {
      SDLGamepad.SDL_CloseGamepad(pad);
      listener.disconnected();
    }
  }

  private static double axis(long pad, int axis) {
    return (double) SDLGamepad.SDL_GetGamepadAxis(pad, axis) / Short.MAX_VALUE;
  }

  private static @Nullable PadButton buttonOf(int sdlButton) {
    return switch (sdlButton) {
      case SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH -> PadButton.SOUTH;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_EAST -> PadButton.EAST;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_WEST -> PadButton.WEST;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH -> PadButton.NORTH;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> PadButton.LEFT_SHOULDER;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> PadButton.RIGHT_SHOULDER;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_START -> PadButton.START;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP -> PadButton.UP;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT -> PadButton.LEFT;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN -> PadButton.DOWN;
      case SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> PadButton.RIGHT;
      default -> null;
    };
  }
}
