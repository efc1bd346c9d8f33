package toybench.engine.json;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Turns a file's bytes into text, whichever encoding an editor chose for them. */
public final class TextDecoding {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private TextDecoding() {}

  public static String decode(byte[] bytes) {
    Charset charset = charsetOf(bytes);
    int start = markLength(bytes, charset);
    return new String(bytes, start, bytes.length - start, charset);
  }

  /** The text a piece at a time, so that a large file is not held twice. */
  static Reader reader(byte[] bytes, Charset charset) {
    int start = markLength(bytes, charset);
    return new InputStreamReader(
        new ByteArrayInputStream(bytes, start, bytes.length - start), charset);
  }

  /** JSON and XML start with an ASCII character, so zero bytes tell the width with no mark. */
  static Charset charsetOf(byte[] bytes) {
    if (bytes.length >= 4) {
      int first = Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(0));
      int second = Short.toUnsignedInt(ByteBuffer.wrap(bytes).getShort(2));
      if (first == 0) {
        return StandardCharsets.UTF_32BE;
      }
      if (first == 0xFFFE || bytes[1] == 0) {
        return second == 0 ? StandardCharsets.UTF_32LE : StandardCharsets.UTF_16LE;
      }
      if (first == 0xFEFF || bytes[0] == 0) {
        return StandardCharsets.UTF_16BE;
      }
    }
    // The other is what Notepad calls ANSI.
    return isUtf8(bytes) ? StandardCharsets.UTF_8 : Charset.forName("windows-1252");
  }

  private static boolean isUtf8(byte[] bytes) {
    try (Reader strict =
        new InputStreamReader(
            new ByteArrayInputStream(bytes), StandardCharsets.UTF_8.newDecoder())) {
      strict.transferTo(Writer.nullWriter());
      return true;
    } catch (IOException malformed) {
      return false;
    }
  }

  private static int markLength(byte[] bytes, Charset charset) {
    if (!charset.name().startsWith("UTF")) {
      return 0;
    }
    byte[] mark = BYTE_ORDER_MARK.getBytes(charset);
    int shared = Math.min(mark.length, bytes.length);
    return Arrays.equals(mark, Arrays.copyOf(bytes, shared)) ? mark.length : 0;
  }
}
