package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;

import javafx.geometry.Dimension2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The Create area and the editor are no dead end for someone without a mouse. */
class EditorPadTest extends PadTest {
  @Override
  Dimension2D size() {
    return new Dimension2D(1280, 720);
  }

  @Test
  void aPadGetsIntoTheEditorAndOutAgain() {
    openEditor();
    push(SDL_GAMEPAD_BUTTON_EAST);
    assertThat(shows("#editor")).as("one stray press closes nothing").isTrue();
    push(SDL_GAMEPAD_BUTTON_EAST);
    assertThat(shows("#launcher")).isTrue();

    openEditor();
    push(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(shows("#launcher")).isTrue();
    interact(pad::unplug);
  }

  @Test
  void arrowKeysReachTheCreateAreaBesideTheGamesAndUnderThem() {
    for (int card = 0; card < games().size(); card++) {
      tap(KeyCode.RIGHT);
    }
    assertThat(find("#create").isFocusWithin()).isTrue();

    interact(() -> stage.setWidth(700));
    await("the narrower window", () -> shell.scene().getWidth() == 700);
    interact(() -> find("#game-monster-block").requestFocus());
    for (int row = 0; row < games().size() && !find("#create").isFocusWithin(); row++) {
      tap(KeyCode.DOWN);
    }
    assertThat(find("#create").isFocusWithin()).isTrue();
    interact(pad::unplug);
  }

  private void openEditor() {
    focus(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "create-");
    focus(SDL_GAMEPAD_BUTTON_DPAD_UP, "create-level");
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(shows("#editor")).isTrue();
  }
}
