package toybench.editors.importing.convert;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;

/** The tiles of a level while they are being painted. */
final class Draft {
  private final Area bounds;
  private final Palette palette;
  private final Map<Integer, char[]> layers = new TreeMap<>();
  private final char[] front;

  Draft(int width, int height, Palette palette) {
    bounds = new Area(0, 0, width, height);
    this.palette = palette;
    front = cells(0);
  }

  Area bounds() {
    return bounds;
  }

  /** In the front layer; empty outside. */
  char at(Cell cell) {
    return bounds.contains(cell) ? front[index(cell)] : Grid.EMPTY;
  }

  boolean isSolid(Cell cell) {
    return palette.isSolid(at(cell));
  }

  /** Whether the player could be in a cell, as far as any game's palette tells. */
  boolean isOpen(Cell cell) {
    Swatch.OfTile tile = palette.inFront(at(cell));
    return bounds.contains(cell)
        && (tile == null || tile.role() == Swatch.Role.PICKUP || Palette.isMarker(tile));
  }

  /** The cell must be inside. */
  void set(int layer, Cell cell, char symbol) {
    (layer == 0 ? front : cells(layer))[index(cell)] = symbol;
  }

  int index(Cell cell) {
    return cell.y() * bounds.width() + cell.x();
  }

  Cell cell(int index) {
    return new Cell(index % bounds.width(), index / bounds.width());
  }

  Grid grid(int layer) {
    char[] cells = layers.get(layer);
    return cells == null
        ? Grid.NONE
        : new Grid(
            IntStream.range(0, bounds.height())
                .mapToObj(y -> String.valueOf(cells, y * bounds.width(), bounds.width()))
                .toList());
  }

  private char[] cells(int layer) {
    char[] cells = layers.get(layer);
    if (cells == null) {
      cells = new char[bounds.width() * bounds.height()];
      Arrays.fill(cells, Grid.EMPTY);
      layers.put(layer, cells);
    }
    return cells;
  }
}
