package toybench.games.mousehouse.view;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import toybench.engine.content.Content;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.games.mousehouse.MouseHouse;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.mouse.Action;
import toybench.games.mousehouse.rules.spec.Mode;
import toybench.games.mousehouse.view.props.CourseArt;
import toybench.games.mousehouse.view.world.MouseModels;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.SceneArt;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.CameraAction;
import toybench.ui.input.PadButton;

/** Mouse Mouse, Climb the House, as the shell finds it. */
public final class MouseHouseFront implements GameFront<Race> {
  private final MouseHouse game = new MouseHouse();

  @Override
  public Game<Race> game() {
    return game;
  }

  @Override
  public boolean needs3d() {
    return true;
  }

  @Override
  public List<ActionBinding> bindings() {
    return List.of(
        new ActionBinding(Action.JUMP, List.of(KeyCode.SPACE), PadButton.SOUTH),
        new ActionBinding(Action.RETURN, List.of(KeyCode.R), PadButton.NORTH),
        new ActionBinding(CameraAction.TURN_LEFT, List.of(KeyCode.Q), PadButton.LEFT_SHOULDER),
        new ActionBinding(CameraAction.TURN_RIGHT, List.of(KeyCode.E), PadButton.RIGHT_SHOULDER));
  }

  /** The HUD offers the return only after a fall, so that no thumb hits it by mistake. */
  @Override
  public List<Action> onScreenButtons() {
    return List.of(Action.JUMP);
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
  public GameView<Race> createView(GameHost host) {
    return new MouseHouseView(host);
  }

  @Override
  public Optional<SceneArt> sceneArt(Content content) {
    return Optional.of(new CourseArt(MouseModels::player));
  }
}
