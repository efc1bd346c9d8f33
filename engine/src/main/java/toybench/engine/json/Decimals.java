package toybench.engine.json;

import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Numbers as people write them. */
public final class Decimals {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(\\d+([.,]\\d*)?|[.,]\\d+)([eE][-+]?\\d{1,3})?");

  private Decimals() {}

  /** The shortest form that reads back the same: {@code 45}, not {@code 45.0}. */
  public static String format(double value) {
    return Double.isFinite(value) ? exact(value).toPlainString() : String.valueOf(value);
  }

  public static BigDecimal exact(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros();
  }

  /** Whether a text such as {@code 1,000} could mean a thousand as well as one. */
  public static boolean isAmbiguous(String text) {
    return text.strip().matches("[-+]?[1-9]\\d{0,2},\\d{3}");
  }

  /** Reads {@code 1.5} and {@code 1,5} alike, and does not guess at what is ambiguous. */
  public static OptionalDouble parse(String text) {
    String number = text.strip();
    if (!NUMBER.matcher(number).matches() || isAmbiguous(number)) {
      return OptionalDouble.empty();
    }
    // Adding 0 turns -0, which equals no other zero once it is boxed, into 0.
    return OptionalDouble.of(Double.parseDouble(number.replace(',', '.')) + 0.0);
  }
}
