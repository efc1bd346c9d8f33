package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import toybench.games.circuitpuzzle.rules.Happening;

/** Circuit Puzzle with a gamepad alone. */
class CircuitPadTest extends PadTest {
  private final CircuitWindow game = new CircuitWindow(this);

  @Test
  void theCodesOwnButtonsMakeNoMoveAndAConnectionRumbles() {
    game.open("first-light");
    IntStream.of(
            SDL_GAMEPAD_BUTTON_DPAD_UP,
            SDL_GAMEPAD_BUTTON_DPAD_UP,
            SDL_GAMEPAD_BUTTON_DPAD_DOWN,
            SDL_GAMEPAD_BUTTON_DPAD_DOWN,
            SDL_GAMEPAD_BUTTON_DPAD_LEFT,
            SDL_GAMEPAD_BUTTON_DPAD_RIGHT,
            SDL_GAMEPAD_BUTTON_DPAD_LEFT,
            SDL_GAMEPAD_BUTTON_DPAD_RIGHT,
            SDL_GAMEPAD_BUTTON_EAST,
            SDL_GAMEPAD_BUTTON_SOUTH)
        .forEach(this::push);
    assertThat(game.puzzle().count(Happening.Kind.REFUSED)).isZero();
    assertThat(text("#prompt")).startsWith("[A] wire, flip, lift  [B] erase");

    push(SDL_GAMEPAD_BUTTON_SOUTH);
    IntStream.range(0, 6).forEach(_ -> push(SDL_GAMEPAD_BUTTON_DPAD_RIGHT));
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(pad.strongestRumble()).isPositive();
    run(3);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(session().setup().level()).isEqualTo("the-long-way");
  }
}
