package toybench.ui.game;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.RunSetup;
import toybench.engine.space.Vec3;

/**
 * A game on screen: its world, title, HUD and result. It only reads the state, and can be thrown
 * away and made again from it at any time.
 */
public interface GameView<S> extends AutoCloseable {
  Region node();

  /**
   * Shows a run as it stands. Called for each new run, and again whenever its content changes,
   * which a slider can do in every frame.
   */
  void show(Content content, S state);

  /**
   * Called after {@link #show}, if that was another moment of the run in play. Effects, calls and
   * easing belong to the time that was left, so it drops them, and cuts to how the state looks at
   * rest: no time may pass before it is seen. A scrub calls it in every frame.
   */
  default void jumpTo(S state) {}

  /**
   * Has the camera take in a paused run's trail, as far as it can.
   *
   * @param fromHero places counted from the hero's own; empty to let the camera go again
   */
  default void keepInView(List<Vec3> fromHero) {}

  /**
   * Has the last word on the setup of each run that is made for a player, however it is started.
   * Replays, pictures, videos and an editor's trials keep the setup that they were given.
   */
  default RunSetup setUpRun(Content content, RunSetup proposed) {
    return proposed;
  }

  void enterTitle();

  void enterPlay();

  void enterResult(RunResult result);

  /** Called after every tick, to react to what happened in it. */
  default void onTick(S state) {}

  /**
   * Called once a frame.
   *
   * @param betweenTicks where to draw between the last two ticks, from 0 to 1
   * @param seconds the time that effects advance by; 0 while paused
   */
  void draw(S state, double betweenTicks, double seconds);

  /**
   * Where the last frame drew a place of the simulation's, in the coordinates of {@link #node}. It
   * may lie beyond the edges, and is empty behind the camera.
   */
  default Optional<Point2D> onScreen(Vec3 place) {
    return Optional.empty();
  }

  /** Turns the player's input, whose directions are the screen's, into the simulation's. */
  default InputFrame interpret(InputFrame input) {
    return input;
  }

  /**
   * The input of each tick of an unfinished run that it saved, with the setup of the fresh run that
   * it is showing. The shell plays these at once, so a resumed run is still one replay.
   */
  default List<InputFrame> savedInputs() {
    return List.of();
  }

  /** Takes one step back within its own menus, if it can, and says whether it did. */
  default boolean back() {
    return false;
  }

  /** Something of the game's own to head the pause dialog with. */
  default Optional<Node> pauseCard() {
    return Optional.empty();
  }

  /** Whether something is still being prepared. The run waits for it. */
  default boolean loading() {
    return false;
  }

  /** Shows or hides what the rules collide, for the tuner. */
  default void setShowColliders(boolean shown) {}

  /** Frees all that it holds. */
  @Override
  default void close() {}
}
