package toybench.games.circuitpuzzle.view;

import java.util.List;
import javafx.scene.input.KeyCode;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.games.circuitpuzzle.CircuitPuzzle;
import toybench.games.circuitpuzzle.rules.Puzzle;
import toybench.games.circuitpuzzle.view.play.Command;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.PadButton;

/** Circuit Puzzle, as the shell finds it. */
public final class CircuitFront implements GameFront<Puzzle> {
  private final CircuitPuzzle game = new CircuitPuzzle();

  @Override
  public Game<Puzzle> game() {
    return game;
  }

  @Override
  public boolean needs3d() {
    return false;
  }

  @Override
  public List<ActionBinding> bindings() {
    return List.of(
        new ActionBinding(Command.ACT, List.of(KeyCode.SPACE, KeyCode.ENTER), PadButton.SOUTH),
        new ActionBinding(Command.ERASE, List.of(KeyCode.X, KeyCode.DELETE), PadButton.EAST),
        new ActionBinding(Command.UNDO, List.of(KeyCode.U, KeyCode.BACK_SPACE), PadButton.WEST),
        new ActionBinding(Command.REDO, List.of(KeyCode.R), PadButton.NORTH),
        new ActionBinding(Command.PREVIOUS_TOOL, List.of(KeyCode.Q), PadButton.LEFT_SHOULDER),
        new ActionBinding(
            Command.NEXT_TOOL, List.of(KeyCode.E, KeyCode.TAB), PadButton.RIGHT_SHOULDER));
  }

  @Override
  public List<Command> onScreenButtons() {
    return List.of();
  }

  @Override
  public boolean namesItsOwnKeys() {
    return true;
  }

  @Override
  public boolean playedByPointing() {
    return true;
  }

  @Override
  public String scoreboard(RunSetup setup) {
    return setup.level().equals(Puzzle.ENDLESS)
        ? setup.level() + " " + setup.seed()
        : setup.level();
  }

  @Override
  public GameView<Puzzle> createView(GameHost host) {
    return new CircuitView(host);
  }
}
