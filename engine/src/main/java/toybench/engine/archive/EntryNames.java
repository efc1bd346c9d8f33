package toybench.engine.archive;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names of files in a zip: which do not count, and which no pack may have on any system. */
final class EntryNames {
  private static final Pattern CLUTTER =
      Pattern.compile(
          "(?is)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|.*\\.(bak|tmp|swp)|.*~|~\\$.*|#.*#");
  private static final Pattern ABSOLUTE = Pattern.compile("(?s)([/\\\\]|[A-Za-z]:[/\\\\]).*");
  private static final Pattern NOT_ON_WINDOWS =
      Pattern.compile(
          "(?is).*[<>:\"|?*\\p{Cntrl}].*|.*[. ]|(CON|PRN|AUX|NUL|(COM|LPT)\\d) *(\\..*)?");

  /** File systems hold 255 bytes; this leaves room for a number and a backup's ending. */
  private static final int MAX_PART_BYTES = 230;

  private static final int MAX_PARTS = 32;

  private EntryNames() {}

  /** With forward slashes, and accents joined to their letters, which macOS keeps apart. */
  static String tidy(String name) {
    return Normalizer.normalize(String.join("/", parts(name)), Normalizer.Form.NFC);
  }

  /** What two names have in common if some system takes them for one file. */
  static String folded(String name) {
    return tidy(name).toLowerCase(Locale.ROOT);
  }

  /** Whether it is a folder, or a hidden, backup or temporary file. */
  static boolean isClutter(String name) {
    return parts(name).isEmpty()
        || name.endsWith("/")
        || name.endsWith("\\")
        || parts(name).stream()
            .anyMatch(part -> !part.equals("..") && CLUTTER.matcher(part).matches());
  }

  /** Why no pack can have a file of this name, if none can. */
  static Optional<String> fault(String name) {
    List<String> parts = parts(name);
    if (ABSOLUTE.matcher(name).matches()) {
      return Optional.of("this is an absolute path, which would lead out of the pack");
    }
    if (parts.contains("..")) {
      return Optional.of("this path leads out of the pack");
    }
    if (parts.stream().anyMatch(NOT_ON_WINDOWS.asMatchPredicate())) {
      return Optional.of("Windows cannot hold a file of this name");
    }
    if (parts.size() > MAX_PARTS || parts.stream().anyMatch(EntryNames::isTooLong)) {
      return Optional.of("this name is too long");
    }
    try {
      var _ = Path.of(tidy(name));
      return Optional.empty();
    } catch (InvalidPathException unmappable) {
      return Optional.of("this system cannot hold a file of this name");
    }
  }

  /** A name that is safe to print, whatever is in it. */
  static String printable(String name) {
    return name.replaceAll("\\p{Cc}", "?");
  }

  private static boolean isTooLong(String part) {
    return part.getBytes(StandardCharsets.UTF_8).length > MAX_PART_BYTES;
  }

  private static List<String> parts(String name) {
    return Stream.of(name.split("[/\\\\]", -1))
        .filter(part -> !part.isEmpty() && !part.equals("."))
        .toList();
  }
}
