package toybench.engine.model.gltf;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;

/** Guards for values from a file, any of which may be missing or wrong. */
final class Checks {
  private Checks() {}

  /** Refuses the file unless the condition holds. The cause is a format string. */
  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  static void require(boolean condition, String cause, Object... details) {
    if (!condition) {
      throw new BadInputException(String.format(Locale.ROOT, cause, details));
    }
  }

  static <T> T present(@Nullable T value, String what) {
    if (value == null) {
      throw new BadInputException(what + " is missing");
    }
    return value;
  }

  /** Follows an index into one of the file's lists. */
  static <T> T at(@Nullable List<T> list, @Nullable Integer index, String what) {
    if (index == null) {
      throw new BadInputException("it leaves out which " + what + " to use");
    }
    T item = list != null && index >= 0 && index < list.size() ? list.get(index) : null;
    if (item == null) {
      throw new BadInputException("it refers to " + what + " " + index + ", which does not exist");
    }
    return item;
  }

  /** glTF leaves out an empty list. */
  static <T> List<T> listed(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  /** The values, which must be finite and as many as the defaults, or else the defaults. */
  static float[] numbers(float @Nullable [] values, String what, float... defaults) {
    if (values == null) {
      return defaults;
    }
    require(values.length == defaults.length, "%s must have %d numbers", what, defaults.length);
    return finite(values, what);
  }

  static float[] finite(float[] values, String what) {
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw new BadInputException(what + " holds a number that is infinite or NaN");
      }
    }
    return values;
  }
}
