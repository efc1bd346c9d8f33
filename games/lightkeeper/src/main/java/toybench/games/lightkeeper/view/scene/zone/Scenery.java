package toybench.games.lightkeeper.view.scene.zone;

import java.util.List;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.games.lightkeeper.rules.spec.Zone;
import toybench.ui.pixel.Raster;

/** Decoration, which has no part in the rules. A hash of each place decides what is there. */
final class Scenery {
  /** At most one tall thing stands in each run of so many columns. */
  private static final int TALL_SPACING = 5;

  private static final int HUNG_COLUMNS = 6;
  private static final int HUNG_ROWS = 4;

  private final List<Raster> floor;
  private final List<Raster> ceiling;
  private final List<Raster> tall;
  private final List<Raster> hung;
  private final List<Raster> uprights;
  private final List<Raster> inlay;

  /** Whether its tall things belong under the open sky. */
  private final boolean outdoors;

  Scenery(Zone zone) {
    Folder folder = Folder.of(zone);
    floor = folder.frames("floor");
    ceiling = folder.frames("ceiling");
    tall = folder.frames("tall");
    hung = folder.frames("hung");
    uprights = folder.frames("uprights");
    inlay = folder.frames("inlay");
    outdoors = zone == Zone.FOREST || zone == Zone.SKY;
  }

  void drawUprights(View view, Layout layout) {
    view.eachTile(Tile.SIZE, (column, row) -> drawUpright(view, layout, column, row));
  }

  void drawBehind(View view, Layout layout) {
    view.eachTile(hung.getFirst().height(), (column, row) -> drawHung(view, layout, column, row));
    view.eachTile(tall.getFirst().height(), (column, row) -> drawTall(view, layout, column, row));
    view.eachTile(
        ceiling.getFirst().height(), (column, row) -> drawSmall(view, layout, column, row));
  }

  /** Now and then, sets something into a tile of ground that has ground all round it. */
  void drawInlay(View view, Layout layout, int column, int row) {
    int hash = Layout.hash(column, row, 1);
    if (hash % 31 == 0
        && all((x, y) -> layout.mass(x, y) && !layout.brick(x, y), column, row, 1, 1)) {
      Raster picture = pick(inlay, hash);
      place(view, picture, column, view.y(row) + (Tile.SIZE - picture.height()) / 2, false);
    }
  }

  /**
   * Uprights stand midway between the hung things, where the wall is unbroken from top to bottom.
   */
  private void drawUpright(View view, Layout layout, int column, int row) {
    int hash = Layout.hash(column, 0, 5);
    if (Math.floorMod(column, HUNG_COLUMNS) == HUNG_COLUMNS / 2
        && hash % 3 != 0
        && !layout.filled(column, row)
        && wallReachesMass(layout, column, row, -1)
        && wallReachesMass(layout, column, row, 1)) {
      place(view, pick(uprights, hash), column, view.y(row), false);
    }
  }

  private static boolean wallReachesMass(Layout layout, int column, int row, int step) {
    int y = row;
    while (y >= 0
        && y < layout.map().rows()
        && layout.backWall(column, y)
        && !layout.filled(column, y)) {
      y += step;
    }
    return layout.filled(column, y);
  }

  private void drawHung(View view, Layout layout, int column, int row) {
    if (Math.floorMod(column, HUNG_COLUMNS) != 0 || Math.floorMod(row, HUNG_ROWS) != 0) {
      return;
    }
    Region bare =
        (x, y) ->
            layout.backWall(x, y)
                && !layout.filled(x, y)
                && layout.at(x, y) != Tile.LEDGE
                && !layout.hollow(x * Tile.SIZE + Tile.SIZE / 2, y * Tile.SIZE + Tile.SIZE / 2);
    int hash = Layout.hash(column, row, 2);
    if (hash % 3 != 0 && all(bare, column, row, 1, 1) && !layout.filled(column, row + 2)) {
      Raster picture = pick(hung, hash);
      place(view, picture, column, view.y(row) + (Tile.SIZE - picture.height()) / 2, false);
    }
  }

  private void drawTall(View view, Layout layout, int column, int row) {
    int hash = Layout.hash(Math.floorDiv(column, TALL_SPACING), row, 3);
    if (Math.floorMod(column, TALL_SPACING) != hash % 3 || hash % 5 == 0) {
      return;
    }
    Region room = (x, y) -> !layout.filled(x, y) && !(outdoors && layout.backWall(x, y));
    if (all(layout::mass, column, row + 1, 1, 0)
        && all(room, column, row - 2, 0, 2)
        && layout.at(column, row) == Tile.AIR) {
      Raster picture = pick(tall, hash);
      place(view, picture, column, view.y(row + 1) + 1 - picture.height(), false);
    }
  }

  private void drawSmall(View view, Layout layout, int column, int row) {
    if (layout.at(column, row) != Tile.AIR) {
      return;
    }
    int hash = Layout.hash(column, row, 4);
    boolean mirrored = (hash & 0x40) != 0;
    if (hash % 5 < 2 && layout.mass(column, row + 1)) {
      Raster picture = pick(floor, hash);
      place(view, picture, column, view.y(row + 1) - picture.height(), mirrored);
    } else if (hash % 7 < 2 && layout.mass(column, row - 1) && !layout.filled(column, row + 1)) {
      place(view, pick(ceiling, hash), column, view.y(row) - 1, mirrored);
    }
  }

  private static void place(View view, Raster picture, int column, int top, boolean mirrored) {
    view.frame().draw(picture, view.x(column) + (Tile.SIZE - picture.width()) / 2, top, mirrored);
  }

  private static Raster pick(List<Raster> pictures, int hash) {
    return pictures.get((hash >> 8) % pictures.size());
  }

  /** Whether a region has every tile within some columns and rows of one. */
  private static boolean all(Region region, int column, int row, int across, int down) {
    for (int y = row - down; y <= row + down; y++) {
      for (int x = column - across; x <= column + across; x++) {
        if (!region.has(x, y)) {
          return false;
        }
      }
    }
    return true;
  }
}
