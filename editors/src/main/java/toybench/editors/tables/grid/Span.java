package toybench.editors.tables.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The cells where some rows and some columns cross. Neither need be neighbours, nor in order. */
public record Span(List<Integer> rows, List<Integer> columns) {
  public Span {
    rows = rows.stream().distinct().sorted().toList();
    columns = columns.stream().distinct().sorted().toList();
  }

  public static Span of(int row, int column) {
    return new Span(List.of(row), List.of(column));
  }

  /** Every cell of a table of that size. */
  public static Span whole(int rows, int columns) {
    return new Span(
        IntStream.range(0, rows).boxed().toList(), IntStream.range(0, columns).boxed().toList());
  }

  public int size() {
    return rows.size() * columns.size();
  }

  public int top() {
    return rows.getFirst();
  }

  public int left() {
    return columns.getFirst();
  }

  /** What lies outside a table of that size moves to its edge. */
  Span within(int height, int width) {
    return new Span(
        rows.stream().map(row -> Math.clamp(row, 0, height - 1)).toList(),
        columns.stream().map(column -> Math.clamp(column, 0, width - 1)).toList());
  }

  /** The rectangles that it is made of. */
  List<Span> rectangles() {
    return runs(rows).stream()
        .flatMap(down -> runs(columns).stream().map(across -> new Span(down, across)))
        .toList();
  }

  private static List<List<Integer>> runs(List<Integer> indices) {
    List<List<Integer>> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= indices.size(); end++) {
      if (end == indices.size() || indices.get(end) > indices.get(end - 1) + 1) {
        runs.add(indices.subList(start, end));
        start = end;
      }
    }
    return runs;
  }
}
