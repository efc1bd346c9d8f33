package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_WEST;

import org.junit.jupiter.api.Test;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.Fight;
import toybench.launcher.store.Settings;

class GamepadTest extends PadTest {
  @Test
  void aPadAloneGetsFromTheLauncherThroughARoundAndBack() {
    assertThat(notices()).containsExactly("Gamepad connected: Test pad");
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    awaitGame();
    push(SDL_GAMEPAD_BUTTON_DPAD_UP);
    push(SDL_GAMEPAD_BUTTON_DPAD_UP);
    assertThat(shell.scene().getFocusOwner().getId()).startsWith("monster-");
    push(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    push(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(text("#chip-claw .key-cap")).isEqualTo("A");

    push(SDL_GAMEPAD_BUTTON_WEST);
    assertThat(round().heldCar()).isNotNull();
    interact(() -> pad.stick(0, -1));
    interact(() -> pad.button(SDL_GAMEPAD_BUTTON_SOUTH, true));
    run(1.5);
    assertThat(round().score()).isPositive();
    interact(() -> pad.stick(0, 0));
    interact(() -> pad.button(SDL_GAMEPAD_BUTTON_SOUTH, false));
    push(SDL_GAMEPAD_BUTTON_EAST);
    assertThat(pad.strongestRumble()).isEqualTo(0xffff);

    push(SDL_GAMEPAD_BUTTON_START);
    assertThat(shows("#pause-dialog")).isTrue();
    push(SDL_GAMEPAD_BUTTON_START);
    finishRound();
    push(SDL_GAMEPAD_BUTTON_EAST);
    assertThat(shows("#title-screen")).isTrue();
    push(SDL_GAMEPAD_BUTTON_EAST);
    assertThat(shows("#launcher")).isTrue();
    interact(pad::unplug);
  }

  @Test
  void itWorksTheSettingsAndUnpluggingItPausesTheRound() {
    push(SDL_GAMEPAD_BUTTON_DPAD_UP);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    push(SDL_GAMEPAD_BUTTON_DPAD_LEFT);
    assertThat(shell.studio().preferences().musicVolume().get())
        .isLessThan(Settings.DEFAULTS.musicVolume());
    push(SDL_GAMEPAD_BUTTON_EAST);
    openGame();
    startRound();
    interact(() -> pad.stick(1, 0));
    run(0.3);
    interact(pad::unplug);
    run(0);
    click("#resume");
    run(0.5);
    assertThat(round().monster().speed()).isZero();
  }

  @Test
  void aPadAlonePicksAHeroAndFightsInOddArms() {
    push(SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    awaitGame();
    push(SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
    // Choose the frog, then confirm it, each weapon and each step.
    for (int press = 0; press < 7; press++) {
      push(SDL_GAMEPAD_BUTTON_SOUTH);
    }
    Fight fight = (Fight) session().playback().run().simulation();
    assertThat(fight.hero().id()).isEqualTo("frog");
    assertThat(text("#hud-nova .key-cap")).isEqualTo("RB");

    interact(() -> pad.stick(-1, 0));
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(fight.hero().velocityX()).isLessThan(-3 * fight.hero().speed());
    interact(() -> pad.stick(0, 0));
    interact(() -> session().playback().setBot(BotSkill.EXPERT));
    interact(() -> {
      while (fight.levels().offer().isEmpty()) {
        shell.frame(Ticks.SECONDS);
      }
    });
    interact(() -> session().playback().setBot(null));
    run(0);
    push(SDL_GAMEPAD_BUTTON_NORTH);
    assertThat(fight.arsenal().orbit().id()).isEqualTo("cactus");
    interact(pad::unplug);
  }
}
