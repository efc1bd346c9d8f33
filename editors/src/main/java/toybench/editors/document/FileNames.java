package toybench.editors.document;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** Makes the names of files, which are also the ids of what they hold. */
public final class FileNames {
  private static final int LONGEST = 60;
  private static final int LONGEST_STEM = 40;
  private static final int RADIX = 36;
  private static final int TAG_LENGTH = 4;

  /** Letters and digits of any script, which every system and every tunable's key can hold. */
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}_ -]*");

  private static final Pattern WINDOWS_DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

  private FileNames() {}

  /** A few random characters, so that two people who choose one title still get two files. */
  public static String newTag() {
    StringBuilder tag = new StringBuilder();
    ThreadLocalRandom.current()
        .ints(TAG_LENGTH, 0, RADIX)
        .forEach(digit -> tag.append(Character.forDigit(digit, RADIX)));
    return tag.toString();
  }

  public static String idFor(String title, String tag) {
    String words =
        Normalizer.normalize(title, Normalizer.Form.NFC)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{N}]+", "-");
    StringBuilder stem = new StringBuilder();
    words.codePoints().limit(LONGEST_STEM).forEach(stem::appendCodePoint);
    return (stem + "-" + tag).replaceAll("-+", "-").replaceFirst("^-", "");
  }

  public static boolean isId(String text) {
    return ID.matcher(text).matches()
        && text.codePointCount(0, text.length()) <= LONGEST
        && !WINDOWS_DEVICE.matcher(text).matches();
  }

  /** A file's name, less {@code .json}. */
  public static String idOf(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?i)\\.json$", "");
  }
}
