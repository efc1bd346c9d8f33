package toybench.games.starcatch.view;

import java.util.List;
import javafx.scene.input.KeyCode;
import toybench.engine.sim.Game;
import toybench.games.starcatch.StarCatch;
import toybench.games.starcatch.rules.Action;
import toybench.games.starcatch.rules.Sky;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.PadButton;

/** Star Catch, as the shell finds it. */
public final class StarCatchFront implements GameFront<Sky> {
  private final StarCatch game = new StarCatch();

  @Override
  public Game<Sky> game() {
    return game;
  }

  @Override
  public boolean needs3d() {
    return false;
  }

  @Override
  public List<ActionBinding> bindings() {
    return List.of(new ActionBinding(Action.HURRY, List.of(KeyCode.SPACE), PadButton.SOUTH));
  }

  @Override
  public GameView<Sky> createView(GameHost host) {
    return new StarCatchView(host);
  }
}
