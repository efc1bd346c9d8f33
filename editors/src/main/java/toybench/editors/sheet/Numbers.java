package toybench.editors.sheet;

import java.text.Normalizer;
import java.util.Optional;
import java.util.OptionalDouble;
import toybench.engine.BadInputException;
import toybench.engine.json.Decimals;
import toybench.engine.json.Shape;
import toybench.ui.text.Words;

/** Declared numbers as people type and read them. */
public final class Numbers {
  private Numbers() {}

  /**
   * Reads what was typed.
   *
   * @throws BadInputException that says, in the user's language, what is allowed
   */
  public static double read(String typed, Shape.Numeric range, Words words) {
    return parse(typed, range)
        .orElseThrow(() -> new BadInputException(refusal(typed, range, words)));
  }

  /** Empty, if what was typed is no number that the range allows. */
  public static Optional<Double> parse(String typed, Shape.Numeric range) {
    // An input method may give full-width digits.
    OptionalDouble number = Decimals.parse(Normalizer.normalize(typed, Normalizer.Form.NFKC));
    return number.stream().filter(range::allows).boxed().findFirst();
  }

  /** Says what is allowed, for a text that is not. */
  public static String refusal(String typed, Shape.Numeric range, Words words) {
    if (Decimals.isAmbiguous(typed)) {
      return words.get("number.ambiguous", typed);
    }
    return words.get(
        range.whole() ? "number.wholeRange" : "number.range",
        typed,
        Decimals.format(range.min()),
        Decimals.format(range.max()));
  }

  public static String unit(Shape.Numeric range, Words words) {
    return words.find("unit." + range.unit()).orElse(range.unit());
  }
}
