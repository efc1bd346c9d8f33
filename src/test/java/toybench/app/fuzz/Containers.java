package toybench.app.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Damage to what a GLB or a zip holds, inside a container whose own sums are still right. */
final class Containers {
  private static final int JSON_LENGTH_AT = 12;
  private static final int JSON_AT = 20;

  private Containers() {}

  static byte[] glb(Path sample, Damage damage) throws IOException {
    byte[] file = Files.readAllBytes(sample);
    int kind = damage.below(8);
    if (kind == 0) {
      return damage.bytes(file);
    }
    int end = JSON_AT + ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(JSON_LENGTH_AT);
    if (kind <= 2) {
      for (int count = damage.below(20); count >= 0; count--) {
        file[end + damage.below(file.length - end)] = (byte) damage.below(256);
      }
      return file;
    }
    byte[] json = damage.json(Arrays.copyOfRange(file, JSON_AT, end));
    int padding = Math.floorMod(-json.length, 4);
    ByteBuffer out =
        ByteBuffer.allocate(JSON_AT + json.length + padding + file.length - end)
            .order(ByteOrder.LITTLE_ENDIAN);
    out.put(file, 0, JSON_AT).put(json).put(" ".repeat(padding).getBytes(StandardCharsets.UTF_8));
    out.put(file, end, file.length - end);
    return out.putInt(8, out.capacity()).putInt(JSON_LENGTH_AT, json.length + padding).array();
  }

  static byte[] zip(Path sample, Damage damage) throws IOException {
    int kind = damage.below(3);
    if (kind == 0) {
      return damage.bytes(Files.readAllBytes(sample));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipFile in = new ZipFile(sample.toFile());
        ZipOutputStream out = new ZipOutputStream(bytes)) {
      ZipEntry victim = damage.oneOf(in.stream().filter(entry -> !entry.isDirectory()).toList());
      for (ZipEntry entry : in.stream().toList()) {
        boolean hit = entry.getName().equals(victim.getName());
        byte[] content = in.getInputStream(entry).readAllBytes();
        out.putNextEntry(
            new ZipEntry(hit && kind == 1 ? renamed(entry.getName(), damage) : entry.getName()));
        out.write(hit && kind == 2 ? damage.json(content) : content);
      }
    }
    return bytes.toByteArray();
  }

  private static String renamed(String name, Damage damage) {
    // A zip's own limits on a name: no more than 64 KB, and whole characters.
    String odd = damage.oddText().replace('\ud800', '?');
    int at = damage.oneOf(List.of(0, name.indexOf('/') + 1, name.lastIndexOf('/') + 1));
    // With nothing before it, the slash would name the root of the disk.
    String start = name.substring(0, at) + odd.substring(0, Math.min(odd.length(), 400));
    return (start.isBlank() ? "." : start)
        + damage.oneOf(List.of("/", "/../", "\\..\\", "-"))
        + name.substring(at);
  }
}
