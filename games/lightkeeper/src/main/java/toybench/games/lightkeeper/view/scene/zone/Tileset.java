package toybench.games.lightkeeper.view.scene.zone;

import toybench.games.lightkeeper.rules.Terrain;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.pixel.Raster;

/** A zone's tiles, drawn on a frame whose top left is at the level's pixel (left, top). */
public final class Tileset {
  private final int ground;

  public Tileset(Zone zone) {
    ground = zone == Zone.FOREST ? 0xff5a3a2a : 0xff505070;
  }

  /** Back walls, and the decoration behind the play. */
  public void drawBack(Raster frame, TileMap map, int left, int top) {}

  /** Everything that is stood on or hurts, and false walls. */
  public void drawTiles(
      Raster frame, Terrain terrain, int left, int top, double seconds, Box hero) {
    for (int row = Tile.at(top); row <= Tile.at(top + frame.height()); row++) {
      for (int column = Tile.at(left); column <= Tile.at(left + frame.width()); column++) {
        if (terrain.tileAt(column, row).solid()) {
          frame.fill(
              column * Tile.SIZE - left, row * Tile.SIZE - top, Tile.SIZE, Tile.SIZE, ground);
        }
      }
    }
  }

  /** In the frame's pixels. A ledge is thin, along the top of its box. */
  public void drawMover(
      Raster frame, LevelSpec.PlatformKind kind, int x, int y, int width, int height) {
    frame.fill(x, y, width, kind == LevelSpec.PlatformKind.LEDGE ? 5 : height, ground);
  }
}
