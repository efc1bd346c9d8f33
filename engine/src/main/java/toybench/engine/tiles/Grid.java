package toybench.engine.tiles;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * One layer's rows, a character a tile. Rows may be short or missing, and are empty there.
 * Immutable: a change shares every row that it does not touch, which keeps undo steps small.
 */
public record Grid(List<String> rows) {
  public static final char EMPTY = '.';
  public static final Grid NONE = new Grid(List.of());

  public Grid {
    rows = List.copyOf(rows);
  }

  public char at(int x, int y) {
    String row = row(y);
    return x >= 0 && x < row.length() ? row.charAt(x) : EMPTY;
  }

  public char at(Cell cell) {
    return at(cell.x(), cell.y());
  }

  /** Row by row. */
  public List<Cell> placesOf(char symbol) {
    List<Cell> places = new ArrayList<>();
    for (int y = 0; y < rows.size(); y++) {
      String row = rows.get(y);
      for (int x = row.indexOf(symbol); x >= 0; x = row.indexOf(symbol, x + 1)) {
        places.add(new Cell(x, y));
      }
    }
    return places;
  }

  /** An area as a grid of its own, with full rows. It may reach beyond this one. */
  public Grid cut(Area area) {
    List<String> cut = new ArrayList<>();
    for (int y = area.y(); y < area.bottom(); y++) {
      char[] row = new char[area.width()];
      for (int x = 0; x < row.length; x++) {
        row[x] = at(area.x() + x, y);
      }
      cut.add(String.valueOf(row));
    }
    return new Grid(cut);
  }

  /** For each row that differs from another grid's, the span from its first to its last change. */
  public List<Area> differences(Grid other) {
    List<Area> spans = new ArrayList<>();
    for (int y = 0; y < Math.max(rows.size(), other.rows.size()); y++) {
      if (!row(y).equals(other.row(y))) {
        int first = Math.max(0, Arrays.mismatch(row(y).toCharArray(), other.row(y).toCharArray()));
        int last = Math.max(row(y).length(), other.row(y).length()) - 1;
        while (last > first && at(last, y) == other.at(last, y)) {
          last--;
        }
        spans.add(new Area(first, y, last - first + 1, 1));
      }
    }
    return spans;
  }

  /**
   * This grid with the symbol that a function gives in each of some cells, none negative or below a
   * height. A change gives it all its rows, so that each later one touches only its own line.
   */
  Grid with(Iterable<Cell> cells, Function<Cell, Character> symbols, int height) {
    Map<Integer, StringBuilder> touched = new TreeMap<>();
    for (Cell cell : cells) {
      char symbol = symbols.apply(cell);
      if (symbol != at(cell)) {
        StringBuilder row = touched.computeIfAbsent(cell.y(), y -> new StringBuilder(row(y)));
        row.repeat(EMPTY, Math.max(0, cell.x() + 1 - row.length()));
        row.setCharAt(cell.x(), symbol);
      }
    }
    List<String> changed = new ArrayList<>(rows);
    while (changed.size() < height) {
      changed.add("");
    }
    touched.forEach((y, row) -> changed.set(y, row.toString()));
    return touched.isEmpty() ? this : new Grid(changed);
  }

  private String row(int y) {
    return y >= 0 && y < rows.size() ? rows.get(y) : "";
  }
}
