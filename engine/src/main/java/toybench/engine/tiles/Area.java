package toybench.engine.tiles;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A rectangle of tiles. */
public record Area(int x, int y, int width, int height) {
  /** The smallest that holds both cells. */
  public static Area between(Cell one, Cell other) {
    return new Area(
        Math.min(one.x(), other.x()),
        Math.min(one.y(), other.y()),
        Math.abs(one.x() - other.x()) + 1,
        Math.abs(one.y() - other.y()) + 1);
  }

  public static Area of(Cell cell) {
    return between(cell, cell);
  }

  /** The first column after it. */
  public int right() {
    return x + width;
  }

  /** The first row under it. */
  public int bottom() {
    return y + height;
  }

  public Cell corner() {
    return new Cell(x, y);
  }

  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  public boolean contains(Cell cell) {
    return cell.x() >= x && cell.x() < right() && cell.y() >= y && cell.y() < bottom();
  }

  public boolean overlaps(Area other) {
    return !within(other).isEmpty();
  }

  /** The part that lies in another; it may be empty. */
  public Area within(Area other) {
    int left = Math.max(x, other.x);
    int top = Math.max(y, other.y);
    return new Area(
        left,
        top,
        Math.max(0, Math.min(right(), other.right()) - left),
        Math.max(0, Math.min(bottom(), other.bottom()) - top));
  }

  public Area union(Area other) {
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Area(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  public Area grown(int margin) {
    return new Area(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
  }

  public Area moved(int across, int down) {
    return new Area(x + across, y + down, width, height);
  }

  /** The cell of this area that is nearest to another. */
  public Cell nearest(Cell cell) {
    return new Cell(Math.clamp(cell.x(), x, right() - 1), Math.clamp(cell.y(), y, bottom() - 1));
  }

  /** Row by row. */
  public Stream<Cell> cells() {
    return IntStream.range(0, isEmpty() ? 0 : width * height)
        .mapToObj(index -> new Cell(x + index % width, y + index / width));
  }
}
