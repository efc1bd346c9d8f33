package toybench.editors.circuit.logic;

import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Columns of a truth table: a 0 or a 1 for each setting, with the first switch the highest bit. */
public final class Goals {
  private Goals() {}

  public static String of(int switches, IntPredicate lit) {
    return IntStream.range(0, 1 << switches)
        .mapToObj(row -> lit.test(row) ? "1" : "0")
        .collect(Collectors.joining());
  }

  /** Off, in a row that the goal is too short for. */
  public static boolean lit(String goal, int row) {
    return goal.startsWith("1", row);
  }

  /** Whether a switch is on in a row. */
  public static boolean on(int switches, int index, int row) {
    return (row >> (switches - 1 - index) & 1) == 1;
  }

  public static String toggled(String goal, int switches, int changed) {
    return of(switches, row -> lit(goal, row) ^ (row == changed));
  }

  /** The same goal, with more switches before and after its own, which make no difference to it. */
  public static String widened(String goal, int before, int own, int after) {
    return of(before + own + after, row -> lit(goal, (row >> after) % (1 << own)));
  }

  /**
   * The goal with one switch gone. That counts as off, unless only on leaves the others a say: both
   * "A or B" and "A and B" become "A".
   */
  public static String without(String goal, int switches, int index) {
    String off = held(goal, switches, index, 0);
    String on = held(goal, switches, index, 1);
    return constant(off) && !constant(on) ? on : off;
  }

  static boolean constant(String goal) {
    return !goal.contains("0") || !goal.contains("1");
  }

  private static String held(String goal, int switches, int index, int value) {
    int bit = 1 << (switches - 1 - index);
    return of(switches - 1, row -> lit(goal, (2 * (row / bit) + value) * bit + row % bit));
  }
}
