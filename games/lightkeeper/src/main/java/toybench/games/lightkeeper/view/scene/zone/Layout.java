package toybench.games.lightkeeper.view.scene.zone;

import java.util.Arrays;
import toybench.engine.tiles.Area;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;

/** The tiles of a level, or of part of one, as they look. Beyond it, its outermost tiles go on. */
final class Layout {
  /** In pixels: how often the openings of a cavern swell and shrink. */
  private static final int OPENING_PERIOD = 420;

  private final TileMap map;
  private final Area part;
  private final boolean cavernous;
  private final Tile[] looks;
  private final Distances toAir;
  private final Distances toMass;

  /**
   * @param cavernous whether its back walls are rock, which opens onto the backdrop here and there
   */
  Layout(TileMap map, Area part, boolean cavernous) {
    this.map = map;
    this.part = part;
    this.cavernous = cavernous;
    looks = new Tile[part.width() * part.height()];
    Arrays.setAll(
        looks, index -> look(part.x() + index % part.width(), part.y() + index / part.width()));
    toAir = new Distances(part, (column, row) -> !mass(column, row));
    toMass = new Distances(part, this::mass);
  }

  /** A number that is not negative, and is always the same for a place and a purpose. */
  static int hash(int column, int row, int purpose) {
    int mixed = column * 0x2c1b3c6d + row * 0x297a2d39 + purpose * 0x632be5ab;
    mixed = (mixed ^ (mixed >>> 15)) * 0x85ebca6b;
    mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
    return (mixed ^ (mixed >>> 16)) >>> 1;
  }

  /** Whether a region has a tile that shares a side with one. */
  static boolean touches(Region region, int column, int row) {
    return region.has(column - 1, row)
        || region.has(column + 1, row)
        || region.has(column, row - 1)
        || region.has(column, row + 1);
  }

  TileMap map() {
    return map;
  }

  Tile at(int column, int row) {
    int across = Math.clamp((long) column - part.x(), 0, part.width() - 1);
    int down = Math.clamp((long) row - part.y(), 0, part.height() - 1);
    return looks[down * part.width() + across];
  }

  /** Whether it looks like ground or brick. */
  boolean mass(int column, int row) {
    Tile tile = at(column, row);
    return tile == Tile.GROUND || tile == Tile.BRICK || tile == Tile.FALSE_WALL;
  }

  /** Whether a mass beside it needs no edge. */
  boolean filled(int column, int row) {
    Tile tile = at(column, row);
    return mass(column, row) || tile == Tile.BELT_LEFT || tile == Tile.BELT_RIGHT;
  }

  /** Whether it is a mass of brick. A false wall is, if more brick than ground is round it. */
  boolean brick(int column, int row) {
    if (at(column, row) != Tile.FALSE_WALL) {
      return at(column, row) == Tile.BRICK;
    }
    int lead = 0;
    for (int y = row - 2; y <= row + 2; y++) {
      for (int x = column - 1; x <= column + 1; x++) {
        lead += (at(x, y) == Tile.BRICK ? 1 : 0) - (at(x, y) == Tile.GROUND ? 1 : 0);
      }
    }
    return lead > 0;
  }

  /** A false wall has a back wall, for when it turns see-through. */
  boolean backWall(int column, int row) {
    return at(column, row) == Tile.FALSE_WALL
        || map.hasBackWall(
            Math.clamp(column, 0, map.columns() - 1), Math.clamp(row, 0, map.rows() - 1));
  }

  /** A mass darkens toward its inside. From 0, the lightest, to 3. */
  int massShade(int x, int y) {
    return Math.min(3, (toAir.at(x, y) + 1) / 12);
  }

  /** Whether a cavern's back wall has no stone at a pixel. Openings keep clear of the masses. */
  boolean hollow(int x, int y) {
    if (!cavernous) {
      return false;
    }
    int column = Tile.at(x);
    int row = Tile.at(y);
    if (!backWall(column, row) && !(filled(column, row) && touches(this::backWall, column, row))) {
      return true;
    }
    int swell = Math.abs(Math.floorMod(x + y / 2, OPENING_PERIOD) - OPENING_PERIOD / 2);
    return toMass.at(x, y) > 12 + swell / 6;
  }

  /** A back wall darkens toward the masses before it. */
  int wallShade(int x, int y) {
    return hollow(x, y) ? Surface.NO_STONE : Math.max(0, 2 - (toMass.at(x, y) + 3) / 11);
  }

  /** Something to pick up within a false wall must not leave a hole in it. */
  private Tile look(int column, int row) {
    Tile tile = map.at(column, row);
    if (tile != Tile.SECRET && tile != Tile.COIN && tile != Tile.HEART) {
      return tile;
    }
    boolean hidden =
        touches((x, y) -> map.at(x, y) == Tile.FALSE_WALL, column, row)
            && !touches((x, y) -> map.at(x, y) == Tile.AIR, column, row);
    return hidden ? Tile.FALSE_WALL : tile;
  }
}
