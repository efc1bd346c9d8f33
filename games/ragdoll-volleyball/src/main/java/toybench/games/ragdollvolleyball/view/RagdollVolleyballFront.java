package toybench.games.ragdollvolleyball.view;

import java.util.List;
import toybench.engine.sim.Game;
import toybench.engine.sim.RunSetup;
import toybench.games.ragdollvolleyball.RagdollVolleyball;
import toybench.games.ragdollvolleyball.rules.Action;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.rules.Rival;
import toybench.ui.game.GameFront;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.input.ActionBinding;

/** Ragdoll Volleyball, as the shell finds it. */
public final class RagdollVolleyballFront implements GameFront<Match> {
  private final RagdollVolleyball game = new RagdollVolleyball();

  @Override
  public Game<Match> game() {
    return game;
  }

  @Override
  public boolean needs3d() {
    return true;
  }

  @Override
  public List<ActionBinding> bindings() {
    return ActionBinding.TWO_SEATS;
  }

  @Override
  public List<Action> onScreenButtons() {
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
    return Rival.of(setup).toString();
  }

  @Override
  public GameView<Match> createView(GameHost host) {
    return new RagdollVolleyballView(host);
  }
}
