package toybench.games.lightkeeper.view.scene.zone;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/**
 * A material that fills tiles: stones that run on from tile to tile, and a trim round the edges.
 */
final class Surface {
  /** How far the trim may overhang a tile. */
  static final int MARGIN = 3;

  /** The shade of a stone that is left out. */
  static final int NO_STONE = -1;

  /** The band along an open edge that is left to the trim, which may round it off. */
  private static final int BAND = 2;

  private static final int HALF = Tile.SIZE / 2 + MARGIN;
  private static final int SHADES = 4;

  private final int side;
  private final int variants;

  /** A square of stones in each shade, and then each pixel's way to the middle of its stone. */
  private final int[] stones;

  private final Map<Quarter, List<Raster>> trim = new EnumMap<>(Quarter.class);

  Surface(Folder folder, String name) {
    Raster face = folder.picture(name);
    side = face.height();
    variants = side / Tile.SIZE;
    stones = face.pixels().argb();
    Raster sheet = folder.picture(name + "-trim");
    int top = 0;
    for (Quarter quarter : EnumSet.range(Quarter.OUTER_CORNER, Quarter.INNER_CORNER)) {
      List<Raster> pieces = new ArrayList<>();
      for (int piece = 0; piece < 4 * variants; piece++) {
        pieces.add(sheet.cut(piece / 2 * HALF, top + piece % 2 * HALF, HALF, HALF));
      }
      trim.put(quarter, pieces);
      top += 2 * HALF;
    }
  }

  /**
   * Draws one tile of a region.
   *
   * @param shade how dark a stone is, by the level's pixel at its middle
   */
  void draw(View view, int column, int row, Region region, IntBinaryOperator shade) {
    int x = view.x(column);
    int y = view.y(row);
    drawStones(
        view,
        region.has(column - 1, row) ? x : x + BAND,
        region.has(column, row - 1) ? y : y + BAND,
        x + Tile.SIZE - (region.has(column + 1, row) ? 0 : BAND),
        y + Tile.SIZE - (region.has(column, row + 1) ? 0 : BAND),
        shade);
    for (int corner = 0; corner < 4; corner++) {
      int right = corner / 2;
      int lower = corner % 2;
      Quarter quarter = Quarter.of(region, column, row, 2 * right - 1, 2 * lower - 1);
      List<Raster> pieces = trim.get(quarter);
      if (pieces != null) {
        int variant = Math.floorMod(quarter == Quarter.UPRIGHT_EDGE ? row : column, variants);
        view.frame()
            .draw(
                pieces.get(4 * variant + corner),
                x - MARGIN + right * HALF,
                y - MARGIN + lower * HALF);
      }
    }
  }

  private void drawStones(
      View view, int left, int top, int right, int bottom, IntBinaryOperator shade) {
    Raster frame = view.frame();
    int[] target = frame.pixels().argb();
    int firstX = Math.max(0, left);
    int endX = Math.min(frame.width(), right);
    int firstAcross = Math.floorMod(firstX + view.left(), side);
    for (int y = Math.max(0, top); y < Math.min(frame.height(), bottom); y++) {
      int source = Math.floorMod(y + view.top(), side) * side * (SHADES + 1) + firstAcross;
      int sameStone = 0;
      int shaded = 0;
      for (int x = firstX; x < endX; x++) {
        int way = stones[source + SHADES * side];
        if (way != sameStone) {
          int middleX = view.left() + x + ((way >> 16) & 0xff) - 128;
          int middleY = view.top() + y + ((way >> 8) & 0xff) - 128;
          shaded = side * shade.applyAsInt(middleX, middleY);
        }
        // From the next pixel, the middle of this stone is one less to the right.
        sameStone = way - (1 << 16);
        if (shaded >= 0) {
          target[y * frame.width() + x] = stones[source + shaded];
        }
        source++;
      }
    }
  }
}
