package toybench.ui.game;

import java.util.List;
import java.util.Optional;
import toybench.engine.content.Content;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.engine.sim.Simulation;
import toybench.ui.input.ActionBinding;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;

/**
 * A game with its look. The shell finds these with {@link java.util.ServiceLoader}. Its words, card
 * and stylesheet are resources in its own package, unless it says otherwise.
 */
public interface GameFront<S extends Simulation<S>> {
  Game<S> game();

  /**
   * The name of its resource bundle. The shell reads {@code game.title} and {@code game.tagline},
   * and {@code action.NAME} for each button; the tuner reads {@code gauge.NAME} for each gauge.
   */
  default String words() {
    return getClass().getPackageName() + ".words";
  }

  /** The address of the picture on its card, 16:9: {@code card.png} or {@code card.jpg}. */
  default String picture() {
    boolean png = getClass().getResource("card.png") != null;
    return Theme.resource(getClass(), png ? "card.png" : "card.jpg");
  }

  /** The address of its stylesheet, {@code ID.css}, which is in force while the game is open. */
  default String stylesheet() {
    return Theme.resource(getClass(), game().id() + ".css");
  }

  boolean needs3d();

  /** The default keys and pad buttons of the game's own buttons. */
  List<ActionBinding> bindings();

  /** The buttons that get a touch button and a key chip. Its view looks after any others. */
  default List<? extends Enum<?>> onScreenButtons() {
    return bindings().stream().map(ActionBinding::action).toList();
  }

  /** Whether its HUD says which key does what, so that the shell's key chips are not wanted. */
  default boolean namesItsOwnKeys() {
    return false;
  }

  /**
   * Whether it is played by pointing at its world. It then gets no on-screen stick, and its {@link
   * #bindings} are not its game's buttons: its view makes those in {@link GameView#interpret}.
   */
  default boolean playedByPointing() {
    return false;
  }

  /**
   * Whether the player gives directions. If not, there is no on-screen stick and no key to move.
   */
  default boolean steered() {
    return true;
  }

  /** The list of best scores that a run competes on. By default each level has one. */
  default String scoreboard(RunSetup setup) {
    return setup.level();
  }

  GameView<S> createView(GameHost host);

  /** The level editor's pictures, for a game that has a {@link Game#tileFormat}. */
  default Optional<TileArt> tileArt(Content content) {
    return Optional.empty();
  }

  /** The level editor's models, for a game that has a {@link Game#sceneFormat}. */
  default Optional<SceneArt> sceneArt(Content content) {
    return Optional.empty();
  }

  /**
   * The panel that shows a row of its tables in the Loadout editor. Its caller closes it.
   *
   * @param words the shared ones; the game adds its own
   */
  default Optional<Showroom> showroom(Words words, Comfort comfort) {
    return Optional.empty();
  }
}
