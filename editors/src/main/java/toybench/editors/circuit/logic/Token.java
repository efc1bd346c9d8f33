package toybench.editors.circuit.logic;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A word or a sign of an expression.
 *
 * @param rows for a value, a bit for each row in which it is on
 */
record Token(Kind kind, long rows, int from, int to) {
  /** Looking no further ahead keeps the reading of any text quick. */
  private static final int LONGEST_WORD = 32;

  /** The operators come first, the one that binds tightest leading. */
  enum Kind {
    NOT("not ! ~ ¬"),
    AND("and && & * · ∧"),
    XOR("xor ^ ⊕"),
    OR("or || | + ∨"),
    OPEN("( ["),
    CLOSE(") ]"),
    PRIME("' ’ ′"),
    VALUE(""),
    UNKNOWN("");

    private final String spellings;

    Kind(String spellings) {
      this.spellings = spellings;
    }
  }

  /** The token that starts at a place. Names of switches may run together, as in "AB". */
  static Token at(String text, int from, List<String> names) {
    int wordEnd = from;
    while (wordEnd < Math.min(text.length(), from + LONGEST_WORD)
        && Character.isLetterOrDigit(text.charAt(wordEnd))) {
      wordEnd++;
    }
    Optional<Token> name = name(text, from, names, false).or(() -> name(text, from, names, true));
    if (name.isPresent() && name.get().to() >= wordEnd) {
      return name.get();
    }
    for (Kind kind : Kind.values()) {
      for (String spelling : kind.spellings.split(" ", -1)) {
        int to = from + spelling.length();
        if (to > from
            && (wordEnd == from || wordEnd == to)
            && text.regionMatches(true, from, spelling, 0, spelling.length())) {
          return new Token(kind, 0, from, to);
        }
      }
    }
    if (wordEnd == from + 1 && (text.charAt(from) == '0' || text.charAt(from) == '1')) {
      return new Token(Kind.VALUE, text.charAt(from) == '1' ? -1 : 0, from, wordEnd);
    }
    int end = Math.max(wordEnd, text.offsetByCodePoints(from, 1));
    return name.filter(_ -> allNames(text, from, end, names))
        .orElse(new Token(Kind.UNKNOWN, 0, from, end));
  }

  Reading.Mistake blamed(Reading.Kind mistake) {
    return new Reading.Mistake(mistake, from, to);
  }

  private static boolean allNames(String text, int from, int to, List<String> names) {
    int place = from;
    while (place < to) {
      Optional<Token> next = name(text, place, names, true);
      if (next.isEmpty()) {
        return false;
      }
      place = next.get().to();
    }
    return true;
  }

  /** The longest name that starts at a place. */
  private static Optional<Token> name(String text, int from, List<String> names, boolean anyCase) {
    return names.stream()
        .filter(
            name -> !name.isEmpty() && text.regionMatches(anyCase, from, name, 0, name.length()))
        .max(Comparator.comparingInt(String::length))
        .map(name ->
            new Token(
                Kind.VALUE, rowsOf(names.size(), names.indexOf(name)), from, from + name.length()));
  }

  private static long rowsOf(int switches, int index) {
    return IntStream.range(0, 1 << switches)
        .filter(row -> Goals.on(switches, index, row))
        .mapToLong(row -> 1L << row)
        .sum();
  }
}
