package toybench.games.bisonlaunch.view.world;

import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.ui.game.GameHost;
import toybench.ui.three.Viewport;

/** A flight as it is seen. Use it on the JavaFX thread. */
public final class World implements AutoCloseable {
  private final Viewport viewport = new Viewport(Color.LIGHTPINK);

  public World(GameHost host) {}

  public Region node() {
    return viewport;
  }

  public void show(Flight flight) {}

  public void setBest(long metres) {}

  public void enterTitle() {}

  public void enterPlay() {}

  public void enterResult() {}

  public void onTick(Flight flight) {}

  public void draw(Flight flight, double betweenTicks, double seconds) {}

  public void setShowColliders(boolean wanted) {}

  public boolean loading() {
    return false;
  }

  @Override
  public void close() {}
}
