package toybench.editors.importing;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.image.Image;
import toybench.editors.level.map.FlatColours;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.TileArt;
import toybench.ui.pixel.PixelCanvas;
import toybench.ui.pixel.Raster;

/** Draws the dialog's preview and its icons. */
final class Pictures {
  /** A larger level is shown as a colour a tile. */
  private static final int MOST_TILES_IN_FULL = 8000;

  private static final int LONGEST_PLAN = 1600;
  private static final int OPAQUE = 0xFF00_0000;
  private static final int AIR = 0xFF10_261F;

  private final TileArt art;
  private final TileLevel look;
  private final FlatColours colours;
  private final Map<Swatch, Image> icons = new HashMap<>();

  Pictures(TileArt art, TileLevel look, List<Swatch> palette) {
    this.art = art;
    this.look = look;
    colours = new FlatColours(look.format(), palette);
  }

  Image icon(Swatch swatch) {
    return icons.computeIfAbsent(swatch, _ -> PixelCanvas.enlarged(art.icon(look, swatch), 1));
  }

  Image preview(TileLevel level) {
    return PixelCanvas.enlarged(
        level.width() * level.height() <= MOST_TILES_IN_FULL ? inFull(level) : plan(level), 1);
  }

  private Raster inFull(TileLevel level) {
    Raster tiles = art.tiles(level, level.bounds());
    Raster backdrop = art.backdrop(level);
    Raster picture = new Raster(tiles.width(), tiles.height());
    for (int y = 0; y < picture.height(); y++) {
      // One column of the sky: its hills would be taken for ground.
      picture.fill(
          0,
          y,
          picture.width(),
          1,
          OPAQUE | backdrop.get(0, y * backdrop.height() / picture.height() / 4));
    }
    picture.draw(tiles, 0, 0);
    int size = level.format().tileSize();
    for (Entity entity : level.entities()) {
      Area body = entity.body();
      art.figure(level, entity)
          .ifPresentOrElse(
              figure -> picture.draw(figure.picture(), figure.left(), figure.top()),
              () ->
                  picture.fill(
                      body.x() * size,
                      body.y() * size,
                      body.width() * size,
                      body.height() * size,
                      0x5000_0000 | entity.kind().colour()));
    }
    return picture;
  }

  private Raster plan(TileLevel level) {
    int longest = Math.max(level.width(), level.height());
    int step = Math.ceilDiv(longest, LONGEST_PLAN);
    int zoom = Math.max(1, LONGEST_PLAN / longest / 2);
    Raster picture =
        new Raster(
            Math.ceilDiv(level.width(), step) * zoom, Math.ceilDiv(level.height(), step) * zoom);
    picture.fill(0, 0, picture.width(), picture.height(), AIR);
    picture.draw(colours.paint(level, level.bounds(), picture.width(), picture.height()), 0, 0);
    for (Entity entity : level.entities()) {
      Cell at = entity.place();
      picture.fill(
          at.x() / step * zoom, at.y() / step * zoom, zoom, zoom, OPAQUE | entity.kind().colour());
    }
    return picture;
  }
}
