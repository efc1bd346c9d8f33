package toybench.engine.json;

import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says what a user may have meant by a name that is not known. */
public final class Suggestions {
  private static final int MOST_LISTED = 12;
  private static final int LONGEST_COMPARED = 80;

  private Suggestions() {}

  /** The end of a message: the nearest known name or, if none is near, the known names. */
  public static String hint(String unknown, Collection<String> known) {
    Optional<String> nearest = nearest(unknown, known);
    if (nearest.isPresent()) {
      return "did you mean \"" + nearest.get() + "\"?";
    }
    if (known.isEmpty()) {
      return "there are none";
    }
    String listed = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    return "allowed: " + listed + (known.size() > MOST_LISTED ? " and others" : "");
  }

  /** The known name that an unknown one is a slip for, or is the last part of. */
  public static Optional<String> nearest(String unknown, Collection<String> known) {
    if (unknown.length() > LONGEST_COMPARED) {
      return Optional.empty();
    }
    int tolerated = Math.max(2, unknown.length() / 3);
    return known.stream()
        .min(Comparator.comparingInt(name -> editDistance(unknown, name)))
        .filter(name -> editDistance(unknown, name) <= tolerated)
        .or(() -> known.stream().filter(name -> name.endsWith("." + unknown)).findFirst());
  }

  private static int editDistance(String from, String to) {
    int[] row = IntStream.rangeClosed(0, to.length()).toArray();
    for (int i = 1; i <= from.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.regionMatches(true, i - 1, to, j - 1, 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
