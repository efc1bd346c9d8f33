package toybench.games.lightkeeper.rules.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A level's tiles. Beyond its sides is ground, and above and below it is air. */
public final class TileMap {
  private final int columns;
  private final int rows;
  private final Tile[] tiles;
  private final List<String> back;
  private final Map<Tile, List<LevelSpec.Point>> places = new EnumMap<>(Tile.class);

  TileMap(LevelSpec level) {
    columns = level.tiles().getFirst().length();
    rows = level.tiles().size();
    back = LevelSpec.listed(level.back());
    tiles = new Tile[columns * rows];
    Map<Character, Tile> bySymbol = new TreeMap<>();
    Stream.of(Tile.values()).forEach(tile -> bySymbol.put(tile.symbol(), tile));
    for (int x = 0; x < columns; x++) {
      for (int y = 0; y < rows; y++) {
        Tile tile = Objects.requireNonNull(bySymbol.get(level.tiles().get(y).charAt(x)));
        tiles[index(x, y)] = tile;
        if (tile != Tile.AIR && tile != Tile.GROUND) {
          places.computeIfAbsent(tile, _ -> new ArrayList<>()).add(new LevelSpec.Point(x, y));
        }
      }
    }
  }

  public int columns() {
    return columns;
  }

  public int rows() {
    return rows;
  }

  /** As the file has it, whatever has been taken or smashed since. */
  public Tile at(int column, int row) {
    if (column < 0 || column >= columns) {
      return Tile.GROUND;
    }
    return row < 0 || row >= rows ? Tile.AIR : tiles[index(column, row)];
  }

  public boolean hasBackWall(int column, int row) {
    return row >= 0
        && row < back.size()
        && column >= 0
        && column < back.get(row).length()
        && back.get(row).charAt(column) == '#';
  }

  /** A number of its own for each tile of the level. */
  public int index(int column, int row) {
    return row * columns + column;
  }

  /** Where a kind of tile is, from left to right. Air and ground are not listed. */
  public List<LevelSpec.Point> placesOf(Tile tile) {
    return Collections.unmodifiableList(places.getOrDefault(tile, List.of()));
  }
}
