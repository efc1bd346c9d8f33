package toybench.games.oddarms.view.world;

import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.joml.Vector2d;
import toybench.engine.content.Content;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.view.looks.Outfit;
import toybench.ui.three.Viewport;

/** A fight as toys on a lamp-lit bench. Use it on the JavaFX thread. */
public final class Workbench implements AutoCloseable {
  /** What the camera shows. */
  public enum Shot {
    SHOWCASE,
    PLAY,
    RESULT
  }

  private final Viewport viewport = new Viewport(Color.MIDNIGHTBLUE);

  public Region node() {
    return viewport;
  }

  public void show(Content content, Fight fight) {}

  public void dress(Outfit outfit) {}

  public void setShot(Shot shot) {}

  public void setFreeArea(Rectangle2D fractions) {}

  public void setArmed(boolean armed) {}

  public void turn(double degrees) {}

  public void onTick(Fight fight) {}

  public void draw(Fight fight, double betweenTicks, double seconds) {
    double x = fight.hero().x(betweenTicks);
    double z = fight.hero().z(betweenTicks);
    viewport.lens().lookAt(x, 24, z + 22, x, 0, z);
  }

  public boolean project(double x, double y, double z, Vector2d pixelOut) {
    return viewport.project(x, y, z, pixelOut);
  }

  public void setReducedMotion(boolean reduced) {}

  public void setShake(boolean enabled) {}

  public void setShowColliders(boolean shown) {}

  @Override
  public void close() {
    viewport.world().getChildren().clear();
  }
}
