package toybench.editors.tables.grid;

/** A rectangle of cells, with both its ends. */
public record Span(int top, int left, int bottom, int right) {
  public static Span of(int row, int column) {
    return new Span(row, column, row, column);
  }

  public int rows() {
    return bottom - top + 1;
  }

  public int columns() {
    return right - left + 1;
  }

  public Span union(Span other) {
    return new Span(
        Math.min(top, other.top),
        Math.min(left, other.left),
        Math.max(bottom, other.bottom),
        Math.max(right, other.right));
  }
}
