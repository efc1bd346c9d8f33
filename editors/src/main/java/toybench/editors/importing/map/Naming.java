package toybench.editors.importing.map;

import java.util.List;

/**
 * What a tile or an object is known by.
 *
 * @param label as it is shown
 * @param hints the names that may tell what it is, the best first; none if it has only a number
 */
public record Naming(String label, List<String> hints, boolean hidden) {
  private static final int LONGEST = 60;

  /** By the first of some names that is not blank or, failing that, by a number. */
  public static Naming of(List<String> names, String number) {
    List<String> hints =
        names.stream().filter(name -> !name.isBlank()).map(Naming::tidy).distinct().toList();
    return new Naming(hints.isEmpty() ? tidy(number) : hints.getFirst(), hints, false);
  }

  /** A name from a file, as one short line. */
  public static String tidy(String name) {
    String line = name.substring(0, Math.min(name.length(), LONGEST));
    return line.replaceAll("[\\p{Cc}\\p{Cs}]", " ").strip();
  }

  public Naming hiddenIf(boolean hide) {
    return new Naming(label, hints, hide);
  }

  public boolean isNamed() {
    return !hints.isEmpty();
  }
}
