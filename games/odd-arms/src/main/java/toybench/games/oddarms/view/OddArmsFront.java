package toybench.games.oddarms.view;

import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.games.oddarms.OddArms;
import toybench.games.oddarms.rules.Action;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.showroom.OddArmsShowroom;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.Showroom;
import toybench.ui.input.ActionBinding;
import toybench.ui.input.PadButton;
import toybench.ui.text.Words;

/** ODD ARMS, as the shell finds it. */
public final class OddArmsFront implements GameFront<Fight> {
  private final OddArms game = new OddArms();

  @Override
  public Game<Fight> game() {
    return game;
  }

  @Override
  public boolean needs3d() {
    return true;
  }

  /** On a pad, the three cards lie as the left, top and right buttons do. */
  @Override
  public List<ActionBinding> bindings() {
    return List.of(
        new ActionBinding(Action.DASH, List.of(KeyCode.SPACE), PadButton.SOUTH),
        new ActionBinding(Action.NOVA, List.of(KeyCode.Q), PadButton.RIGHT_SHOULDER),
        new ActionBinding(Action.PICK_1, List.of(KeyCode.DIGIT1, KeyCode.NUMPAD1), PadButton.WEST),
        new ActionBinding(Action.PICK_2, List.of(KeyCode.DIGIT2, KeyCode.NUMPAD2), PadButton.NORTH),
        new ActionBinding(Action.PICK_3, List.of(KeyCode.DIGIT3, KeyCode.NUMPAD3), PadButton.EAST));
  }

  @Override
  public List<Action> onScreenButtons() {
    return List.of(Action.DASH, Action.NOVA);
  }

  @Override
  public boolean namesItsOwnKeys() {
    return true;
  }

  /** Each hero has a best of its own. */
  @Override
  public String scoreboard(RunSetup setup) {
    return Slot.hero(Loadout.of(setup).hero()).toString();
  }

  @Override
  public GameView<Fight> createView(GameHost host) {
    return new OddArmsView(host);
  }

  @Override
  public Optional<Showroom> showroom(Words words, Comfort comfort) {
    return Optional.of(new OddArmsShowroom(words, comfort, Toolkit.has3d()));
  }
}
