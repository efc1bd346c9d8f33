package toybench.games.lightkeeper.rules.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A level's tiles. Beyond its sides is ground, and above and below it is air. */
public final class TileMap {
  private final int columns;
  private final int rows;
  private final List<String> front;
  private final List<String> back;

  /** Null in a draft. */
  private final Tile @Nullable [] tiles;

  private final Map<Tile, List<LevelSpec.Point>> places = new EnumMap<>(Tile.class);

  TileMap(LevelSpec level) {
    columns = level.tiles().getFirst().length();
    rows = level.tiles().size();
    front = level.tiles();
    back = LevelSpec.listed(level.back());
    tiles = new Tile[columns * rows];
    for (int x = 0; x < columns; x++) {
      for (int y = 0; y < rows; y++) {
        Tile tile = read(x, y);
        tiles[index(x, y)] = tile;
        if (tile != Tile.AIR && tile != Tile.GROUND) {
          places.computeIfAbsent(tile, _ -> new ArrayList<>()).add(new LevelSpec.Point(x, y));
        }
      }
    }
  }

  /**
   * A draft, for a level that is being edited. It costs nothing to make, for it reads the rows only
   * when it is asked, and lists no places. What is missing or unknown in them is air.
   */
  public TileMap(int columns, int rows, List<String> front, List<String> back) {
    this.columns = columns;
    this.rows = rows;
    this.front = front;
    this.back = back;
    tiles = null;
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
    if (row < 0 || row >= rows) {
      return Tile.AIR;
    }
    return tiles == null ? read(column, row) : tiles[index(column, row)];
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

  private Tile read(int column, int row) {
    String symbols = row < front.size() ? front.get(row) : "";
    return column < symbols.length() ? Tile.of(symbols.charAt(column)).orElse(Tile.AIR) : Tile.AIR;
  }
}
