package toybench.games.lightkeeper.view;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import toybench.engine.content.Content;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.games.lightkeeper.Lightkeeper;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.view.scene.EditorArt;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.Showroom;
import toybench.ui.game.TileArt;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.PadButton;
import toybench.ui.text.Words;

/** Lightkeeper, as the shell finds it. */
public final class LightkeeperFront implements GameFront<Journey> {
  private final Lightkeeper game = new Lightkeeper();

  @Override
  public Game<Journey> game() {
    return game;
  }

  @Override
  public boolean needs3d() {
    return false;
  }

  @Override
  public List<ActionBinding> bindings() {
    return List.of(
        new ActionBinding(Action.JUMP, List.of(KeyCode.SPACE, KeyCode.Z), PadButton.SOUTH),
        new ActionBinding(Action.DASH, List.of(KeyCode.SHIFT, KeyCode.X), PadButton.WEST));
  }

  @Override
  public boolean namesItsOwnKeys() {
    return true;
  }

  @Override
  public String scoreboard(RunSetup setup) {
    return setup.level() + " " + Mode.of(setup);
  }

  @Override
  public GameView<Journey> createView(GameHost host) {
    return new LightkeeperView(host);
  }

  @Override
  public Optional<TileArt> tileArt(Content content) {
    return Optional.of(new EditorArt(content));
  }

  @Override
  public Optional<Showroom> showroom(Words words, Comfort comfort) {
    return Optional.of(new EnemyShowroom(words.with(words()), stylesheet()));
  }
}
