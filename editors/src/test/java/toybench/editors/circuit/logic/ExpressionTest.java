package toybench.editors.circuit.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {
  private static final List<String> NAMES = List.of("A", "B", "Cin", "S0", "S1");
  private static final List<String> TWO = List.of("A", "B");

  /** A text, how loosely its outermost operator binds, and its value in each row. */
  private record Formula(String text, int looseness, IntPredicate value) {
    String within(int allowed) {
      return looseness > allowed ? "(" + text + ")" : text;
    }
  }

  @Test
  void randomExpressionsReadAsTheyEvaluate() {
    Random random = new Random(1);
    for (int count = 0; count < 3000; count++) {
      Formula formula = formula(random, 5);
      assertThat(Expression.read(formula.text(), NAMES))
          .as(formula.text())
          .isEqualTo(new Reading.Goal(Goals.of(NAMES.size(), formula.value())));
    }
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '"',
      value = {
        "A'B + AB', 0110",
        "a XOR b, 0110",
        "not(A)or B, 1101",
        "Ａ＆！Ｂ, 0010",
        "A'', 0011",
        "A(B+1), 0011",
        "¬A ∧ B, 0100"
      })
  void theUsualSpellingsAreRead(String text, String column) {
    assertThat(Expression.read(text, TWO)).isEqualTo(new Reading.Goal(column));
  }

  @ParameterizedTest
  @CsvSource({
    "A & Cat, UNKNOWN, 4, 7",
    "A nand B, UNKNOWN, 2, 6",
    "A % B, UNKNOWN, 2, 3",
    "A | 10, UNKNOWN, 4, 6",
    "A & | B, VALUE_MISSING, 4, 5",
    "A and, VALUE_MISSING, 5, 5",
    "(), VALUE_MISSING, 1, 2",
    "A & (B | (A), UNCLOSED, 4, 5",
    "A) & B, UNOPENED, 1, 2"
  })
  void aMistakePointsAtItsPlace(String text, Reading.Kind kind, int from, int to) {
    assertThat(Expression.read(text, TWO)).isEqualTo(new Reading.Mistake(kind, from, to));
  }

  @Test
  void noDepthOrLengthOverflowsTheStack() {
    int depth = 30_000;
    assertThat(Expression.read("(!".repeat(depth) + "A" + ")".repeat(depth), TWO))
        .isEqualTo(new Reading.Goal("0011"));
    assertThat(Expression.read("AB".repeat(depth / 10), TWO)).isEqualTo(new Reading.Goal("0001"));
  }

  @Test
  void anyTextGivesAGoalOrAMistakeWithinIt() {
    Random random = new Random(2);
    String signs = "AB()!&|^'01 nodr€😀";
    for (int count = 0; count < 5000; count++) {
      String text =
          random
              .ints(random.nextInt(9), 0, signs.length())
              .mapToObj(index -> signs.substring(index, index + 1))
              .collect(Collectors.joining());
      switch (Expression.read(text, TWO)) {
        case Reading.Goal(String column) -> assertThat(column).matches("[01]{4}");
        case Reading.Mistake(_, int from, int to) -> assertThat(to).isBetween(from, text.length());
      }
    }
  }

  @Test
  void aGoalIsPhrasedAsAnExpressionThatReadsBack() {
    Random random = new Random(3);
    for (int count = 0; count < 300; count++) {
      List<String> names = NAMES.subList(0, count % 6);
      String goal = Goals.of(names.size(), _ -> random.nextBoolean());
      assertThat(Expression.read(Phrasing.of(goal, names), names))
          .isEqualTo(new Reading.Goal(goal));
    }
    assertThat(Stream.of("0110", "0001", "0111", "1001").map(goal -> Phrasing.of(goal, TWO)))
        .containsExactly("A ^ B", "A & B", "A | B", "!(A ^ B)");
  }

  private static Formula formula(Random random, int depth) {
    if (depth == 0 || random.nextInt(5) == 0) {
      int index = random.nextInt(NAMES.size() + 2) - 2;
      return index < 0
          ? new Formula(String.valueOf(index + 2), 0, _ -> index == -1)
          : new Formula(NAMES.get(index), 0, row -> (row & 16 >> index) != 0);
    }
    Formula left = formula(random, depth - 1);
    Formula right = formula(random, depth - 1);
    return switch (random.nextInt(5)) {
      case 0 -> new Formula(left.within(0) + "'", 0, left.value().negate());
      case 1 ->
          new Formula(oneOf(random, "!", "not ", "~") + left.within(1), 1, left.value().negate());
      case 2 ->
          new Formula(
              left.within(2) + oneOf(random, "&", " and ", "*", " ") + right.within(2),
              2,
              left.value().and(right.value()));
      case 3 ->
          new Formula(
              left.within(3) + oneOf(random, "^", " XOR ") + right.within(3),
              3,
              row -> left.value().test(row) != right.value().test(row));
      default ->
          new Formula(
              left.text() + oneOf(random, "|", " or ", " + ") + right.text(),
              4,
              left.value().or(right.value()));
    };
  }

  private static String oneOf(Random random, String... spellings) {
    return spellings[random.nextInt(spellings.length)];
  }
}
