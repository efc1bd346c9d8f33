package toybench.editors.importing.read;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import toybench.editors.importing.map.Naming;
import toybench.engine.json.InvalidDocumentException;

/** Unpacks the numbers of a layer, row by row. Each is 32 bits without a sign. */
final class CellData {
  private static final long LARGEST = 0xFFFF_FFFFL;

  private CellData() {}

  static int[] fromCsv(Element where, String text, int count) {
    int[] cells = new int[count];
    int found = 0;
    int at = 0;
    while (at < text.length()) {
      int end = at;
      while (end < text.length() && text.charAt(end) != ',' && text.charAt(end) > ' ') {
        end++;
      }
      if (end > at) {
        int cell = cell(where, text, at, end);
        if (found < count) {
          cells[found] = cell;
        }
        found++;
      }
      at = end + 1;
    }
    if (found != count) {
      throw wrongCount(where, String.valueOf(found), count);
    }
    return cells;
  }

  static int[] fromBase64(Element where, String text, String compression, int count) {
    if (!List.of("", "zlib", "gzip", "zstd").contains(compression)) {
      throw where.refusal(
          "compression", "found \"" + Naming.tidy(compression) + "\"; allowed: zlib, gzip, zstd");
    }
    int length = count * Integer.BYTES;
    byte[] bytes;
    try (InputStream stream = unpacking(text, compression)) {
      // One byte more tells that there is too much, without unpacking the rest.
      bytes = stream.readNBytes(length + 1);
    } catch (IOException | RuntimeException damaged) {
      // The zstd decoder answers damage with several kinds of unchecked exception.
      throw where.refusal("", ("the tiles are not valid base64 " + compression).strip());
    }
    if (bytes.length != length) {
      throw wrongCount(
          where, bytes.length > length ? "more" : "" + bytes.length / Integer.BYTES, count);
    }
    int[] cells = new int[count];
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
    return cells;
  }

  private static InputStream unpacking(String text, String compression) throws IOException {
    InputStream packed =
        new ByteArrayInputStream(Base64.getDecoder().decode(text.replaceAll("\\s+", "")));
    return switch (compression) {
      case "zlib" -> new InflaterInputStream(packed);
      case "gzip" -> new GZIPInputStream(packed);
      case "zstd" -> new ZstdInputStream(packed);
      default -> packed;
    };
  }

  private static int cell(Element where, String text, int start, int end) {
    try {
      long value = Long.parseLong(text, start, end, 10);
      // Some exporters write a flipped tile with a sign.
      if (value >= Integer.MIN_VALUE && value <= LARGEST) {
        return (int) value;
      }
    } catch (NumberFormatException notANumber) {
      throw notATile(where, text.substring(start, end));
    }
    throw notATile(where, text.substring(start, end));
  }

  private static InvalidDocumentException notATile(Element where, String found) {
    return where.refusal("", "found \"" + Naming.tidy(found) + "\"; allowed: a tile's number");
  }

  private static InvalidDocumentException wrongCount(Element where, String found, int count) {
    return where.refusal("", "the layer's size calls for " + count + " tiles; found " + found);
  }
}
