package toybench.games.ragdollvolleyball.view.world;

import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.ragdollvolleyball.rules.Match;
import toybench.ui.game.GameHost;
import toybench.ui.three.Lens;
import toybench.ui.three.Viewport;

/** A match as it is seen. Use it on the JavaFX thread. The teams' colours are in {@link Teams}. */
public final class World implements AutoCloseable {
  private final Viewport viewport = new Viewport(Color.TURQUOISE, Lens.parallel());
  private @Nullable Match shown;

  public World(GameHost host) {}

  public Region node() {
    return viewport;
  }

  /** Shows a match in whatever state it is in. Only what has changed is rebuilt. */
  public void show(Match match) {
    shown = match;
  }

  public void enterTitle() {}

  public void enterPlay() {}

  public void enterResult() {}

  /** Call it after every tick. It also rumbles. */
  public void onTick(Match match) {}

  /** Call it once a frame; {@code seconds} is 0 while paused. */
  public void draw(Match match, double betweenTicks, double seconds) {}

  /** From the node's pixels to metres on the plane of play. */
  public Vec2 toCourt(double x, double y) {
    return sight().toCourt(x, y);
  }

  /** From metres on the plane of play to the node's pixels. */
  public Vec2 toScreen(double x, double y) {
    return sight().toScreen(x, y);
  }

  public void setShowColliders(boolean wanted) {}

  public boolean loading() {
    return shown == null;
  }

  @Override
  public void close() {
    shown = null;
  }

  private Sight sight() {
    return Sight.of(
        viewport.getWidth(), viewport.getHeight(), shown == null ? 6.5 : shown.halfWidth(), 2.8);
  }
}
