package toybench.games.lightkeeper.view.scene.zone;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.pixel.Raster;

/** A zone's sky, and the layers before it that slide by at their own speeds. */
public final class Backdrop {
  /** The share of the camera's way across that each layer goes, from the sky on. */
  private static final List<Double> PARALLAX = List.of(0.01, 0.07, 0.15, 0.28, 0.45);

  private static final int SCREEN_HEIGHT = 240;

  /** The camera's climb over which the layers show all of their height, or more in a tall level. */
  private static final int CLIMB = 480;

  private final List<Layer> layers;
  private final List<Double> drift;

  public Backdrop(Zone zone) {
    Folder folder = Folder.of(zone);
    layers =
        IntStream.range(0, PARALLAX.size())
            .mapToObj(layer -> new Layer(folder.picture("backdrop-" + layer)))
            .toList();
    // Pixels a second, for the layers that are all cloud.
    drift =
        zone == Zone.SKY
            ? List.of(0.0, 2.0, 0.0, 0.0, 9.0)
            : Collections.nCopies(layers.size(), 0.0);
  }

  /** Covers a frame whose top left is at the level's pixel (left, top). */
  public void draw(Raster frame, int left, int top, int levelHeight, double seconds) {
    double belowMiddle = top + (frame.height() - levelHeight) / 2.0;
    double sunk = Math.clamp(belowMiddle / Math.max(CLIMB, levelHeight - SCREEN_HEIGHT), -0.5, 0.5);
    for (int index = 0; index < layers.size(); index++) {
      Layer layer = layers.get(index);
      double x = left * PARALLAX.get(index) + seconds * drift.get(index);
      double y = (layer.height() - frame.height()) / 2.0 + sunk * (layer.height() - SCREEN_HEIGHT);
      layer.draw(frame, (int) Math.floor(x), (int) Math.floor(y));
    }
  }
}
