package toybench.games.lightkeeper.view.scene.zone;

import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.pixel.Raster;

/** A zone's sky and distant layers. */
public final class Backdrop {
  private final int sky;

  public Backdrop(Zone zone) {
    sky = zone == Zone.CAVE ? 0xff202848 : 0xff7ab0c0;
  }

  /** Covers a frame whose top left is at the level's pixel (left, top). */
  public void draw(Raster frame, int left, int top, int levelHeight, double seconds) {
    frame.fill(0, 0, frame.width(), frame.height(), sky);
  }
}
