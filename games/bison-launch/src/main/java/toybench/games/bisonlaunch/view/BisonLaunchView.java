package toybench.games.bisonlaunch.view;

import javafx.scene.layout.Region;
import toybench.engine.content.Content;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.view.world.World;
import toybench.ui.game.GameHost;
import toybench.ui.game.GameView;
import toybench.ui.game.RunResult;

/** Candy Land. */
final class BisonLaunchView implements GameView<Flight> {
  private final World world;

  BisonLaunchView(GameHost host) {
    world = new World(host);
  }

  @Override
  public Region node() {
    return world.node();
  }

  @Override
  public void show(Content content, Flight state) {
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
  public void onTick(Flight state) {
    world.onTick(state);
  }

  @Override
  public void draw(Flight state, double betweenTicks, double seconds) {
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
