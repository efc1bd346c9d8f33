package toybench.engine.json;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Turns a file's bytes into text, whichever encoding an editor chose for them. */
public final class TextDecoding {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private TextDecoding() {}

  public static String decode(byte[] bytes) {
    String text = decodeWithMark(bytes);
    return text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
  }

  /** JSON and XML start with an ASCII character, so zero bytes tell the width with no mark. */
  private static String decodeWithMark(byte[] bytes) {
    if (bytes.length >= 4) {
      int first = Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(0));
      int second = Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(2));
      if (first == 0) {
        return new String(bytes, StandardCharsets.UTF_32BE);
      }
      if (first == 0xFFFE || bytes[1] == 0) {
        return new String(
            bytes, second == 0 ? StandardCharsets.UTF_32LE : StandardCharsets.UTF_16LE);
      }
      if (first == 0xFEFF || bytes[0] == 0) {
        return new String(bytes, StandardCharsets.UTF_16BE);
      }
    }
    try {
      return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException notUtf8) {
      // What Notepad calls ANSI.
      return new String(bytes, Charset.forName("windows-1252"));
    }
  }
}
