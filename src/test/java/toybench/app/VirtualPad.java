package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** A gamepad that exists only inside SDL. Use it on the JavaFX thread. */
final class VirtualPad {
  private final int id;
  private final long joystick;
  private int strongestRumble;

  VirtualPad() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      SDL_VirtualJoystickDesc description =
          SDL_VirtualJoystickDesc.calloc(stack)
              .version(SDL_VirtualJoystickDesc.SIZEOF)
              .name(stack.UTF8("Test pad"))
              .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
              .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
              .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT)
              .Rumble((_, low, _) -> {
                strongestRumble = Math.max(strongestRumble, Short.toUnsignedInt(low));
                return true;
              });
      id = SDLJoystick.SDL_AttachVirtualJoystick(description);
    }
    joystick = SDLJoystick.SDL_OpenJoystick(id);
    assertThat(joystick).isNotEqualTo(MemoryUtil.NULL);
  }

  int strongestRumble() {
    return strongestRumble;
  }

  void button(int button, boolean down) {
    SDLJoystick.SDL_SetJoystickVirtualButton(joystick, button, down);
  }

  void stick(double x, double y) {
    SDLJoystick.SDL_SetJoystickVirtualAxis(
        joystick, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, (short) (x * Short.MAX_VALUE));
    SDLJoystick.SDL_SetJoystickVirtualAxis(
        joystick, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, (short) (y * Short.MAX_VALUE));
  }

  void lookStick(double x, double y) {
    SDLJoystick.SDL_SetJoystickVirtualAxis(
        joystick, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, (short) (x * Short.MAX_VALUE));
    SDLJoystick.SDL_SetJoystickVirtualAxis(
        joystick, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, (short) (y * Short.MAX_VALUE));
  }

  void unplug() {
    SDLJoystick.SDL_CloseJoystick(joystick);
    SDLJoystick.SDL_DetachVirtualJoystick(id);
  }
}
