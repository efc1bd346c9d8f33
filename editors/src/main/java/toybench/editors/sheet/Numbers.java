package toybench.editors.sheet;

import java.text.Normalizer;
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
    if (Decimals.isAmbiguous(typed)) {
      throw new BadInputException(words.get("number.ambiguous", typed));
    }
    // An input method may give full-width digits.
    OptionalDouble number = Decimals.parse(Normalizer.normalize(typed, Normalizer.Form.NFKC));
    if (number.isEmpty() || !range.allows(number.getAsDouble())) {
      throw new BadInputException(
          words.get(
              range.whole() ? "number.wholeRange" : "number.range",
              typed,
              Decimals.format(range.min()),
              Decimals.format(range.max())));
    }
    return number.getAsDouble();
  }

  public static String unit(Shape.Numeric range, Words words) {
    return words.find("unit." + range.unit()).orElse(range.unit());
  }
}
