package toybench.games.circuitpuzzle.view.board;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import toybench.ui.text.Language;
import toybench.ui.theme.Theme;

/** How text is set on a board, by either pen. */
final class Lettering {
  static final String MONOSPACE = "JetBrains Mono";

  /** How far the baseline lies below the middle of the capitals, as a share of the size. */
  static final double BASELINE = 0.365;

  private static final int FIRST_WIDE = 0x2E80;
  private static final Charset SIMPLIFIED = Charset.forName("GB2312", StandardCharsets.UTF_8);

  private Lettering() {}

  /** A label has no language, so its characters choose the font. */
  static String family(String text) {
    if (text.codePoints().allMatch(code -> code < FIRST_WIDE)) {
      return MONOSPACE;
    }
    boolean chinese =
        text.codePoints().noneMatch(Lettering::kana) && SIMPLIFIED.newEncoder().canEncode(text);
    return Theme.family(chinese ? Language.CHINESE : Language.JAPANESE);
  }

  static double width(String text, double size) {
    return size * text.codePoints().mapToDouble(code -> code < FIRST_WIDE ? 0.6 : 1).sum();
  }

  /** On one line, and with nothing that XML forbids. */
  static String printable(String text) {
    StringBuilder clean = new StringBuilder();
    text.codePoints().map(Lettering::printable).forEach(clean::appendCodePoint);
    return clean.toString();
  }

  private static int printable(int code) {
    if (Character.isISOControl(code)) {
      return ' ';
    }
    boolean broken =
        Character.getType(code) == Character.SURROGATE || code == 0xFFFE || code == 0xFFFF;
    return broken ? '?' : code;
  }

  private static boolean kana(int code) {
    Character.UnicodeScript script = Character.UnicodeScript.of(code);
    return script == Character.UnicodeScript.HIRAGANA || script == Character.UnicodeScript.KATAKANA;
  }
}
