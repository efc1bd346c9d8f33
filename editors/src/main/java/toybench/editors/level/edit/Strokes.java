package toybench.editors.level.edit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;

/** The cells that the painting tools cover. */
final class Strokes {
  private Strokes() {}

  /** From one cell to another, with no gap. */
  static List<Cell> line(Cell from, Cell to) {
    int across = to.x() - from.x();
    int down = to.y() - from.y();
    int steps = Math.max(Math.abs(across), Math.abs(down));
    return IntStream.rangeClosed(0, steps)
        .mapToDouble(step -> (double) step / Math.max(1, steps))
        .mapToObj(
            share -> from.moved((int) Math.round(across * share), (int) Math.round(down * share)))
        .toList();
  }

  /** The nearest end that makes a line level, upright or diagonal. */
  static Cell straightened(Cell from, Cell to) {
    int across = Math.abs(to.x() - from.x());
    int down = Math.abs(to.y() - from.y());
    if (across > 2 * down) {
      return new Cell(to.x(), from.y());
    }
    if (down > 2 * across) {
      return new Cell(from.x(), to.y());
    }
    return from.moved(
        across * Integer.signum(to.x() - from.x()), across * Integer.signum(to.y() - from.y()));
  }

  /** The cells round the edge of an area. */
  static List<Cell> border(Area area) {
    Area inside = area.grown(-1);
    return area.cells().filter(cell -> !inside.contains(cell)).toList();
  }

  /** The cells that join one by their sides, as long as they pass a test. */
  static List<Cell> flood(Area bounds, Cell from, Predicate<Cell> joins) {
    List<Cell> found = new ArrayList<>();
    BitSet seen = new BitSet();
    Consumer<Cell> visit =
        cell -> {
          int index = cell.y() * bounds.width() + cell.x();
          if (bounds.contains(cell) && !seen.get(index) && joins.test(cell)) {
            seen.set(index);
            found.add(cell);
          }
        };
    visit.accept(from);
    for (int next = 0; next < found.size(); next++) {
      Cell cell = found.get(next);
      visit.accept(cell.moved(1, 0));
      visit.accept(cell.moved(-1, 0));
      visit.accept(cell.moved(0, 1));
      visit.accept(cell.moved(0, -1));
    }
    return found;
  }
}
