package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_START;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_WEST;

import java.nio.file.Path;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import toybench.engine.run.Replay;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.launcher.store.Settings;

/** Lightkeeper in a real window, with a gamepad and with keys. */
class LightkeeperPadTest extends PadTest {
  private static final Path PROOF =
      Path.of(
          System.getProperty("toybench.root"),
          "games/lightkeeper/src/test/resources/proofs/forest-win.json");
  private static final int MOST_TICKS_A_FRAME = 12;

  @AfterEach
  void unplug() {
    interact(pad::unplug);
  }

  @Test
  void aPadAloneGetsThroughTheMenusAndTheFirstLevelAndAllOfItSurvivesARestart() {
    openByPad();
    dressTheHero();
    readTheAchievements();
    lowerTheMusic();
    choose(SDL_GAMEPAD_BUTTON_DPAD_LEFT, "levels");
    choose(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "level-cave");
    assertThat(notices()).contains("Win the level before it first.");
    focus(SDL_GAMEPAD_BUTTON_DPAD_LEFT, "level-forest");
    winTheForest();
    jumpOnThroughTheResult();
    assertThat(text("#verdict")).isEqualTo("A light is free!");
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(journey().course().id()).isEqualTo("cave");
    push(SDL_GAMEPAD_BUTTON_START);
    choose(SDL_GAMEPAD_BUTTON_DPAD_UP, "level-select");
    assertThat(shell.scene().getFocusOwner().getId()).isEqualTo("level-cave");
    push(SDL_GAMEPAD_BUTTON_EAST);
    push(SDL_GAMEPAD_BUTTON_EAST);
    assertThat(shows("#launcher")).isTrue();

    restartApp();
    openByPad();
    assertThat(text("#play")).isEqualTo("Play: Glimmerdeep");
    click("#levels");
    assertThat(is("#level-cave", "locked")).isFalse();
    assertThat(is("#level-factory", "locked")).isTrue();
    click("#back");
    click("#palette");
    assertThat(is("#scarf-ffd966", "chosen")).isTrue();
    assertThat(is("#cloak-4f9a4a", "chosen")).isTrue();
    assertThat(is("#cloak-2f6f8f", "chosen")).isFalse();
    click("#back");
    click("#achievements");
    assertThat(is("#achievement-forest", "earned")).isTrue();
    assertThat(is("#achievement-tailor", "earned")).isTrue();
    assertThat(is("#achievement-cave", "earned")).isFalse();
  }

  @Test
  void keysJumpAndDashAndATipNamesTheButtonOfTheDeviceInUse() {
    new TinyStory(home()).lair("lair");
    click("#game-lightkeeper");
    awaitGame();
    click("#levels");
    click("#level-lair");
    run(0.2);
    tap(KeyCode.SPACE);
    assertThat(journey().count(Happening.Kind.JUMPED)).isOne();
    assertThat(shows("#hud-tip")).isTrue();
    assertThat(text("#hud-tip .key-cap")).isEqualTo("Space");
    run(0.6);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
    assertThat(journey().count(Happening.Kind.JUMPED)).isEqualTo(2);
    assertThat(text("#hud-tip .key-cap")).isEqualTo("A");
    tap(KeyCode.X);
    assertThat(journey().count(Happening.Kind.DASHED)).isOne();
    assertThat(text("#hud-tip .key-cap")).isEqualTo("Space");
  }

  /** A jump is tapped on the keys and on the pad, from the goal until well after the result. */
  private void jumpOnThroughTheResult() {
    Journey won = journey();
    for (int jump = 0; jump < 7; jump++) {
      tap(KeyCode.SPACE);
      push(SDL_GAMEPAD_BUTTON_SOUTH);
      run(jump < 4 ? 0.6 : 0.2);
    }
    assertThat(journey()).isSameAs(won);
    assertThat(shows("#result-screen")).isTrue();
    run(0.5);
  }

  private void openByPad() {
    focus(SDL_GAMEPAD_BUTTON_DPAD_LEFT, "game-monster-block");
    choose(SDL_GAMEPAD_BUTTON_DPAD_DOWN, "game-lightkeeper");
    awaitGame();
  }

  /** A preset, and then another cloak. */
  private void dressTheHero() {
    push(SDL_GAMEPAD_BUTTON_DPAD_DOWN);
    focus(SDL_GAMEPAD_BUTTON_DPAD_LEFT, "levels");
    choose(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "palette");
    choose(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "preset-ember");
    focus(SDL_GAMEPAD_BUTTON_DPAD_DOWN, "cloak-");
    choose(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "cloak-4f9a4a");
    push(SDL_GAMEPAD_BUTTON_EAST);
  }

  private void readTheAchievements() {
    choose(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "achievements");
    focus(SDL_GAMEPAD_BUTTON_DPAD_DOWN, "achievement-tailor");
    assertThat(is("#achievement-tailor", "earned")).isTrue();
    push(SDL_GAMEPAD_BUTTON_EAST);
  }

  private void lowerTheMusic() {
    choose(SDL_GAMEPAD_BUTTON_DPAD_RIGHT, "settings");
    push(SDL_GAMEPAD_BUTTON_DPAD_LEFT);
    assertThat(shell.studio().preferences().musicVolume().get())
        .isLessThan(Settings.DEFAULTS.musicVolume());
    push(SDL_GAMEPAD_BUTTON_EAST);
  }

  /** Starts the level that has the focus, and works the pad as the stored proof does. */
  private void winTheForest() {
    Lightkeeper game = new Lightkeeper();
    List<InputFrame> inputs =
        Replay.TYPE
            .read(Replay.source(PROOF))
            .value()
            .script(game, game.content().builtIn())
            .inputs();
    interact(() -> {
      // No time may pass here, since the level's platforms move by the clock.
      for (boolean down : List.of(true, false)) {
        pad.button(SDL_GAMEPAD_BUTTON_SOUTH, down);
        beforeFrame();
      }
      while (journey().outcome() == Outcome.RUNNING && journey().tick() < inputs.size()) {
        playFrame(inputs.subList(journey().tick(), inputs.size()));
      }
      work(InputFrame.NONE);
    });
    assertThat(journey().outcome()).isEqualTo(Outcome.WON);
    assertThat(pad.strongestRumble()).isPositive();
  }

  /** One frame lasts for as many ticks as the input stays the same, which saves drawing. */
  private void playFrame(List<InputFrame> due) {
    long ticks = due.stream().limit(MOST_TICKS_A_FRAME).takeWhile(due.getFirst()::equals).count();
    work(due.getFirst());
    beforeFrame();
    shell.frame(ticks * Ticks.SECONDS);
  }

  private void work(InputFrame input) {
    pad.stick(input.move().x(), input.move().y());
    pad.button(SDL_GAMEPAD_BUTTON_SOUTH, input.held(Action.JUMP));
    pad.button(SDL_GAMEPAD_BUTTON_WEST, input.held(Action.DASH));
  }

  private void choose(int direction, String id) {
    focus(direction, id);
    push(SDL_GAMEPAD_BUTTON_SOUTH);
  }

  private boolean is(String query, String state) {
    return find(query).getPseudoClassStates().contains(PseudoClass.getPseudoClass(state));
  }

  private Journey journey() {
    return (Journey) session().playback().run().simulation();
  }
}
