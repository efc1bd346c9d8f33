package toybench.games.monsterblock.view;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import toybench.engine.content.Content;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.Action;
import toybench.games.monsterblock.rules.Round;
import toybench.games.monsterblock.view.world.CityArt;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.SceneArt;
import toybench.ui.game.Showroom;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.PadButton;
import toybench.ui.text.Words;

/** Monster Block, as the shell finds it. */
public final class MonsterBlockFront implements GameFront<Round> {
  private final MonsterBlock game = new MonsterBlock();

  @Override
  public Game<Round> game() {
    return game;
  }

  @Override
  public boolean needs3d() {
    return true;
  }

  @Override
  public List<ActionBinding> bindings() {
    return List.of(
        new ActionBinding(Action.CLAW, List.of(KeyCode.SPACE), PadButton.SOUTH),
        new ActionBinding(Action.GRAB, List.of(KeyCode.E), PadButton.WEST),
        new ActionBinding(Action.STOMP, List.of(KeyCode.R), PadButton.EAST));
  }

  /** Each block and each city has its own best. The monsters differ only in shape, and share it. */
  @Override
  public String scoreboard(RunSetup setup) {
    return MonsterBlock.inCity(setup) ? "city " + setup.level() : "block " + setup.seed();
  }

  @Override
  public Optional<SceneArt> sceneArt(Content content) {
    return Optional.of(new CityArt(content));
  }

  @Override
  public GameView<Round> createView(GameHost host) {
    return new MonsterBlockView(host);
  }

  @Override
  public Optional<Showroom> showroom(Words words, Comfort comfort) {
    return Optional.of(
        Toolkit.has3d()
            ? new MonsterShowroom(words.with(words()), comfort, stylesheet())
            : Showroom.without3d(words));
  }
}
