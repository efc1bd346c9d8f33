package toybench.editors.circuit.logic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a goal as an expression that {@link Expression} reads back: short, if not the shortest.
 */
public final class Phrasing {
  /** The rows in which the switches of a mask are as a value has them. */
  private record Term(int mask, int value) {
    boolean covers(int row) {
      return (row & mask) == value;
    }
  }

  private Phrasing() {}

  public static String of(String goal, List<String> names) {
    String column = Goals.of(names.size(), row -> Goals.lit(goal, row));
    if (Goals.constant(column)) {
      return column.substring(0, 1);
    }
    return parity(column, names).orElseGet(() -> sumOfProducts(column, names));
  }

  /** An exclusive or is what a sum of products is worst at. */
  private static Optional<String> parity(String column, List<String> names) {
    boolean inverted = Goals.lit(column, 0);
    return IntStream.range(0, column.length())
        .filter(mask -> Integer.bitCount(mask) > 1)
        .filter(mask ->
            column.equals(
                Goals.of(names.size(), row -> inverted ^ (Integer.bitCount(row & mask) % 2 == 1))))
        .mapToObj(mask -> joined(new Term(mask, mask), names, " ^ "))
        .map(text -> inverted ? "!(" + text + ")" : text)
        .findFirst();
  }

  /** Takes the term that covers most of the rows left, until none is. */
  private static String sumOfProducts(String column, List<String> names) {
    List<Integer> rows = IntStream.range(0, column.length()).boxed().toList();
    List<Term> terms =
        rows.reversed().stream()
            .flatMap(mask ->
                rows.reversed().stream()
                    .filter(value -> (value & mask) == value)
                    .map(value -> new Term(mask, value)))
            .filter(
                term -> rows.stream().filter(term::covers).allMatch(row -> Goals.lit(column, row)))
            .toList();
    List<Integer> left =
        new ArrayList<>(rows.stream().filter(row -> Goals.lit(column, row)).toList());
    List<String> products = new ArrayList<>();
    while (!left.isEmpty()) {
      Term best =
          Collections.max(
              terms,
              Comparator.<Term>comparingLong(term -> left.stream().filter(term::covers).count())
                  .thenComparingInt(term -> -Integer.bitCount(term.mask())));
      left.removeIf(best::covers);
      products.add(joined(best, names, " & "));
    }
    return String.join(" | ", products);
  }

  private static String joined(Term term, List<String> names, String operator) {
    return IntStream.range(0, names.size())
        .filter(index -> Goals.on(names.size(), index, term.mask()))
        .mapToObj(
            index -> (Goals.on(names.size(), index, term.value()) ? "" : "!") + names.get(index))
        .collect(Collectors.joining(operator));
  }
}
