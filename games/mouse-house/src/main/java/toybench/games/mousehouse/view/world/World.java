package toybench.games.mousehouse.view.world;

import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import toybench.engine.sim.Vec2;
import toybench.games.mousehouse.rules.Race;
import toybench.ui.game.GameHost;
import toybench.ui.three.Viewport;

/** A race as it is seen. Use it on the JavaFX thread. */
public final class World implements AutoCloseable {
  private final Viewport viewport = new Viewport(Color.CYAN);

  public World(GameHost host) {}

  public Region node() {
    return viewport;
  }

  public void show(Race race) {}

  public void enterTitle() {}

  public void enterPlay() {}

  public void enterResult() {}

  public void onTick(Race race) {}

  public void draw(Race race, double betweenTicks, double seconds) {}

  public void orbit(double yawDegrees, double pitchDegrees) {}

  public Vec2 toRoom(Vec2 screenStick) {
    return screenStick;
  }

  public void setShowColliders(boolean shown) {}

  public boolean loading() {
    return false;
  }

  @Override
  public void close() {}
}
