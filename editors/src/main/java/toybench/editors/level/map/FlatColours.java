package toybench.editors.level.map;

import java.util.Arrays;
import java.util.List;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.ui.pixel.Raster;

/** A level as one colour a tile, for when it is too small for pictures. */
public final class FlatColours {
  private static final int OPAQUE = 0xff000000;
  private static final int UNKNOWN = 0xffff00ff;
  private static final int SYMBOLS = 128;

  private final int[][] byLayerAndSymbol;

  public FlatColours(TileFormat format, List<Swatch> palette) {
    byLayerAndSymbol = new int[format.layers().size()][SYMBOLS];
    Arrays.fill(byLayerAndSymbol[0], UNKNOWN);
    byLayerAndSymbol[0][Grid.EMPTY] = 0;
    for (Swatch swatch : palette) {
      if (swatch instanceof Swatch.OfTile tile && tile.symbol() < SYMBOLS) {
        byLayerAndSymbol[tile.layer()][tile.symbol()] = OPAQUE | tile.colour();
      }
    }
  }

  /** A picture of an area at any size; each pixel takes the tile at its middle. */
  public Raster paint(TileLevel level, Area area, int width, int height) {
    Raster picture = new Raster(width, height);
    for (int y = 0; y < height; y++) {
      int row = area.y() + (2 * y + 1) * area.height() / (2 * height);
      for (int x = 0; x < width; x++) {
        picture.set(x, y, at(level, area.x() + (2 * x + 1) * area.width() / (2 * width), row));
      }
    }
    return picture;
  }

  private int at(TileLevel level, int column, int row) {
    int colour = 0;
    for (int layer = 0; layer < byLayerAndSymbol.length && colour == 0; layer++) {
      colour =
          byLayerAndSymbol[layer][Math.min(SYMBOLS - 1, level.layers().get(layer).at(column, row))];
    }
    return colour;
  }
}
