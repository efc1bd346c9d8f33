package toybench.games.ragdollvolleyball.view;

import javafx.scene.layout.Region;
import toybench.engine.content.Content;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.games.ragdollvolleyball.view.world.World;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunResult;

/** The gym. */
final class RagdollVolleyballView implements GameView<Match> {
  private final World world;

  RagdollVolleyballView(GameHost host) {
    world = new World(host);
  }

  @Override
  public Region node() {
    return world.node();
  }

  @Override
  public void show(Content content, Match state) {
    world.show(state);
  }

  @Override
  public void enterTitle() {
    world.enterTitle();
  }

  @Override
  public void enterPlay() {
    world.enterPlay();
  }

  @Override
  public void enterResult(RunResult result) {
    world.enterResult();
  }

  @Override
  public void onTick(Match state) {
    world.onTick(state);
  }

  @Override
  public void draw(Match state, double betweenTicks, double seconds) {
    world.draw(state, betweenTicks, seconds);
  }

  @Override
  public boolean loading() {
    return world.loading();
  }

  @Override
  public void setShowColliders(boolean shown) {
    world.setShowColliders(shown);
  }

  @Override
  public void close() {
    world.close();
  }
}
