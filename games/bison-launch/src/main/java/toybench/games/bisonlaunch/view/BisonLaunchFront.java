package toybench.games.bisonlaunch.view;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import toybench.engine.content.Content;
import toybench.engine.sim.Game;
import toybench.games.bisonlaunch.BisonLaunch;
import toybench.games.bisonlaunch.rules.Action;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.view.editor.ChunkArt;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.Showroom;
import toybench.ui.game.TileArt;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.PadButton;
import toybench.ui.text.Words;

/** Bison Launch: Candy Land Revenge, as the shell finds it. */
public final class BisonLaunchFront implements GameFront<Flight> {
  private final BisonLaunch game = new BisonLaunch();

  @Override
  public Game<Flight> game() {
    return game;
  }

  @Override
  public boolean needs3d() {
    return true;
  }

  @Override
  public List<ActionBinding> bindings() {
    return List.of(new ActionBinding(Action.SLAM, List.of(KeyCode.SPACE), PadButton.SOUTH));
  }

  /** The whole window is the button. */
  @Override
  public List<Action> onScreenButtons() {
    return List.of();
  }

  @Override
  public boolean steered() {
    return false;
  }

  @Override
  public boolean namesItsOwnKeys() {
    return true;
  }

  @Override
  public Optional<TileArt> tileArt(Content content) {
    return Optional.of(new ChunkArt());
  }

  @Override
  public GameView<Flight> createView(GameHost host) {
    return new BisonLaunchView(host, game.content().builtIn());
  }

  @Override
  public Optional<Showroom> showroom(Words words, Comfort comfort) {
    return Optional.of(
        Toolkit.has3d()
            ? new UpgradeShowroom(
                words.with(words()), comfort, game.content().builtIn(), stylesheet())
            : Showroom.without3d(words));
  }
}
