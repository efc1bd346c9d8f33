package toybench.editors.level.map;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.ui.game.TileArt;
import toybench.ui.pixel.PixelCanvas;

/**
 * Runs a proof's route over and over. It is a node of its own, so that the map need not be redrawn.
 */
final class Ghost {
  private static final double REST_SECONDS = 1;
  private static final int SHARPNESS = 4;

  private final TileArt art;
  private final int tileSize;
  private final ImageView node = new ImageView();

  /** By their pixels. A hero has only so many. */
  private final Map<IntBuffer, Image> poses = new HashMap<>();

  private List<Vec3> route = List.of();
  private double seconds;

  Ghost(TileArt art, int tileSize) {
    this.art = art;
    this.tileSize = tileSize;
    node.setId("ghost");
    node.setOpacity(0.8);
    node.setManaged(false);
    node.setMouseTransparent(true);
    node.setVisible(false);
  }

  Node node() {
    return node;
  }

  void follow(List<Vec3> next) {
    route = next;
    seconds = 0;
    node.setVisible(!route.isEmpty());
  }

  void advance(double passed, Camera.View view) {
    if (route.isEmpty()) {
      return;
    }
    seconds = (seconds + passed) % (Ticks.toSeconds(route.size()) + REST_SECONDS);
    TileArt.Figure figure = art.ghost(route, Math.min(route.size() - 1, Ticks.of(seconds)));
    double pixel = view.scale() / tileSize;
    node.setImage(
        poses.computeIfAbsent(
            IntBuffer.wrap(figure.picture().pixels().argb()),
            _ -> PixelCanvas.enlarged(figure.picture(), SHARPNESS)));
    node.setFitWidth(figure.picture().width() * pixel);
    node.setFitHeight(figure.picture().height() * pixel);
    node.relocate(
        view.x((double) figure.left() / tileSize), view.y((double) figure.top() / tileSize));
  }
}
