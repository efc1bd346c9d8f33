package toybench.editors.importing.convert;

import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import toybench.editors.importing.map.Box;
import toybench.editors.importing.map.Placed;
import toybench.engine.BadInputException;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;

/**
 * Finds the cells that objects cover. Its cells are the level's; its objects' places, the map's.
 */
final class Footprints {
  /** Bounds the work that a few huge objects can ask for. */
  private static final long MOST_STEPS = 100_000_000;

  /** A figure may sink this far into its floor, as a part of a tile. */
  private static final double SINK = 0.4;

  private final Area frame;
  private final Draft draft;
  private long steps;

  Footprints(Area frame, Draft draft) {
    this.frame = frame;
    this.draft = draft;
  }

  Area area(Placed object) {
    return object.box().tiles().moved(-frame.x(), -frame.y());
  }

  Cell middle(Placed object) {
    return cellAt(object.box().middle());
  }

  /** Where an object stands. A point that was put on the floor's edge stands on that floor. */
  Cell foot(Placed object) {
    Box box = object.box();
    if (box.height() < 1) {
      Cell cell = middle(object);
      double depth = box.middle().y() - Math.floor(box.middle().y());
      return draft.isSolid(cell) && depth <= SINK ? cell.moved(0, -1) : cell;
    }
    // The middle of a figure that is two tiles wide lies on a line, and belongs to the left one.
    double x = box.middle().x() - (box.width() > 0 ? 1e-6 : 0);
    return cellAt(new Vec2(x, box.top() + box.height() - SINK));
  }

  /** The cells that an object fills, of those in the level. */
  Stream<Cell> filled(Placed object) {
    Area area = area(object).within(draft.bounds());
    return switch (object.form()) {
      case POINT -> Stream.of(foot(object)).filter(draft.bounds()::contains);
      case LINE -> along(object.outline());
      case POLYGON -> inside(object, area);
      case AREA, FIGURE -> {
        spend((long) area.width() * area.height());
        yield area.cells();
      }
    };
  }

  /** Cuts cells into rectangles, each as wide and then as tall as it can be. It empties the set. */
  List<Area> rectangles(BitSet cells, boolean wide, boolean tall, int most) {
    List<Area> found = new ArrayList<>();
    int columns = draft.bounds().width();
    for (int at = cells.nextSetBit(0); at >= 0 && found.size() < most; at = cells.nextSetBit(at)) {
      Cell corner = draft.cell(at);
      int width = 1;
      while (wide && corner.x() + width < columns && cells.get(at + width)) {
        width++;
      }
      int height = 0;
      int row = at;
      do {
        cells.clear(row, row + width);
        height++;
        row += columns;
      } while (tall && cells.get(row, row + width).cardinality() == width);
      found.add(new Area(corner.x(), corner.y(), width, height));
    }
    return found;
  }

  private Stream<Cell> inside(Placed polygon, Area area) {
    spend((long) area.width() * area.height() * polygon.outline().size());
    Path2D.Double path = new Path2D.Double();
    Vec2 last = polygon.outline().getLast();
    path.moveTo(last.x() - frame.x(), last.y() - frame.y());
    polygon.outline().forEach(point -> path.lineTo(point.x() - frame.x(), point.y() - frame.y()));
    Predicate<Cell> covered = cell -> path.contains(cell.x() + 0.5, cell.y() + 0.5);
    return area.cells().anyMatch(covered)
        ? area.cells().filter(covered)
        : Stream.of(middle(polygon)).filter(draft.bounds()::contains);
  }

  private Stream<Cell> along(List<Vec2> points) {
    Set<Cell> cells = new LinkedHashSet<>();
    for (int index = 1; index < points.size(); index++) {
      Vec2 from = points.get(index - 1);
      Vec2 step = new Vec2(points.get(index).x() - from.x(), points.get(index).y() - from.y());
      long samples = (long) Math.ceil(2 * step.length());
      spend(samples);
      for (long sample = 0; sample < samples; sample++) {
        double part = (sample + 0.5) / samples;
        Cell cell = cellAt(new Vec2(from.x() + part * step.x(), from.y() + part * step.y()));
        if (draft.bounds().contains(cell)) {
          cells.add(cell);
        }
      }
    }
    return cells.stream();
  }

  private Cell cellAt(Vec2 point) {
    return new Cell(
        (int) Math.floor(point.x() - frame.x()), (int) Math.floor(point.y() - frame.y()));
  }

  private void spend(long more) {
    steps += more;
    if (steps > MOST_STEPS) {
      throw new BadInputException("the map’s objects cover more tiles than an import can fill");
    }
  }
}
