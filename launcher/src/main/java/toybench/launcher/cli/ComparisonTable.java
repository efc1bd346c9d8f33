package toybench.launcher.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import toybench.engine.balance.Comparison;
import toybench.engine.balance.Difference;
import toybench.engine.balance.Estimate;
import toybench.engine.balance.Figure;
import toybench.engine.json.Decimals;

/** A comparison's three figures side by side, in columns of text. */
final class ComparisonTable {
  private static final List<String> HEADER = List.of("", "base", "changed", "difference", "p");
  private static final double LEAST_P_SHOWN = 0.001;

  private ComparisonTable() {}

  static List<String> lines(Comparison comparison) {
    List<List<String>> rows = new ArrayList<>(List.of(HEADER));
    for (Figure figure : Figure.values()) {
      Difference difference = comparison.difference(figure);
      rows.add(
          List.of(
              name(figure),
              text(figure, comparison.base().estimate(figure), ""),
              text(figure, comparison.changed().estimate(figure), ""),
              text(figure, difference.estimate(), "+"),
              difference.p() < LEAST_P_SHOWN
                  ? "<" + LEAST_P_SHOWN
                  : String.format(Locale.ROOT, "%.3f", difference.p())));
    }
    return rows.stream().map(row -> aligned(row, rows)).toList();
  }

  static String name(Figure figure) {
    return figure == Figure.WIN_RATE ? "win rate" : figure.key();
  }

  private static String aligned(List<String> row, List<List<String>> rows) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < row.size(); column++) {
      int place = column;
      int width = rows.stream().mapToInt(other -> other.get(place).length()).max().orElseThrow();
      line.append(row.get(column)).repeat(' ', width - row.get(column).length() + 2);
    }
    return line.toString().stripTrailing();
  }

  private static String text(Figure figure, Estimate estimate, String plus) {
    if (!estimate.known()) {
      return "none";
    }
    String value = number(figure, estimate.value(), plus) + (figure == Figure.WIN_RATE ? "%" : "");
    return estimate.bounded()
        ? "%s (%s to %s)"
            .formatted(
                value, number(figure, estimate.low(), plus), number(figure, estimate.high(), plus))
        : value;
  }

  /** To one decimal, which the thousands do without. */
  private static String number(Figure figure, double value, String plus) {
    double shown = figure == Figure.WIN_RATE ? 100 * value : value;
    double rounded = Math.abs(shown) >= 1000 ? Math.rint(shown) : Math.rint(shown * 10) / 10;
    return (rounded > 0 ? plus : "") + Decimals.format(rounded);
  }
}
