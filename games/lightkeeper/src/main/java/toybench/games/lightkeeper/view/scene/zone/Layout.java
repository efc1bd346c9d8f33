package toybench.games.lightkeeper.view.scene.zone;

import java.util.Arrays;
import java.util.List;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A level's tiles as they look. Beyond the level, its outermost tiles go on. */
final class Layout {
  private final TileMap map;
  private final Tile[] looks;
  private final Distances toAir;
  private final Distances toMass;

  Layout(TileMap map) {
    this.map = map;
    looks = new Tile[map.columns() * map.rows()];
    Arrays.setAll(looks, index -> look(index % map.columns(), index / map.columns()));
    toAir = new Distances(map.columns(), map.rows(), (column, row) -> !mass(column, row));
    toMass = new Distances(map.columns(), map.rows(), this::mass);
  }

  /** A number that is not negative, and is always the same for a place and a purpose. */
  static int hash(int column, int row, int purpose) {
    int mixed = column * 0x2c1b3c6d + row * 0x297a2d39 + purpose * 0x632be5ab;
    mixed = (mixed ^ (mixed >>> 15)) * 0x85ebca6b;
    mixed = (mixed ^ (mixed >>> 13)) * 0xc2b2ae35;
    return (mixed ^ (mixed >>> 16)) >>> 1;
  }

  TileMap map() {
    return map;
  }

  Tile at(int column, int row) {
    return looks[
        map.index(Math.clamp(column, 0, map.columns() - 1), Math.clamp(row, 0, map.rows() - 1))];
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

  /** A back wall darkens toward the masses before it. */
  int wallShade(int x, int y) {
    return Math.max(0, 2 - (toMass.at(x, y) + 3) / 11);
  }

  /** Something to pick up within a false wall must not leave a hole in it. */
  private Tile look(int column, int row) {
    Tile tile = map.at(column, row);
    if (tile != Tile.SECRET && tile != Tile.COIN && tile != Tile.HEART) {
      return tile;
    }
    List<Tile> round =
        List.of(
            map.at(column - 1, row),
            map.at(column + 1, row),
            map.at(column, row - 1),
            map.at(column, row + 1));
    return round.contains(Tile.FALSE_WALL) && !round.contains(Tile.AIR) ? Tile.FALSE_WALL : tile;
  }
}
