package toybench.engine.model.gltf;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import toybench.engine.BadInputException;
import toybench.engine.model.fit.Allowance;
import toybench.engine.model.fit.ImportFile;
import toybench.engine.model.fit.Progress;
import toybench.engine.model.fit.Slimming;

/** Imports bad files in a JVM of their own, whose heap is that of a small computer. */
class SmallHeapTest {
  @TempDir Path folder;

  /** Prints each file's refusal. */
  static final class Importer {
    public static void main(String[] files) {
      for (String file : files) {
        try {
          Slimming.read(ImportFile.read(Path.of(file)), file, Allowance.HERO, Progress.UNWATCHED);
          System.out.println(file + " was accepted");
        } catch (BadInputException refusal) {
          System.out.println(refusal.getMessage());
        }
      }
    }
  }

  @Test
  void eachBadFileIsRefusedWithItsCause() throws IOException, InterruptedException {
    byte[] whole = GlbSketch.triangle().bytes();
    byte[] vastImage = GlbSketch.png(1, 0);
    ByteBuffer.wrap(vastImage).putInt(16, 40_000).putInt(20, 40_000);
    Map<Path, String> causes = new LinkedHashMap<>();
    causes.put(
        file(GlbSketch.triangle().set("/images", "[{uri: 'wood.png'}]").bytes()),
        "external texture \"wood.png\"");
    causes.put(file(Arrays.copyOf(whole, whole.length - 9)), "cut off");
    causes.put(file(new byte[0]), "empty");
    causes.put(file("Kaydara FBX Binary".getBytes(StandardCharsets.US_ASCII)), "an FBX file");
    causes.put(
        file(GlbSketch.triangle().set("/accessors/0/count", "2000000000").bytes()),
        "2,000,000 triangles");
    causes.put(file(GlbSketch.triangle().textured(vastImage).bytes()), "40000 x 40000 pixels");
    causes.put(padded(whole, (15 << 20) + 1), "15.1 MB, larger than the limit of 15 MB");
    causes.put(padded(whole, 600 << 20), "fewer faces (50,000 is plenty), 1K or 2K textures");
    causes.put(padded(whole, 15 << 20), "was accepted");
    causes.put(folder, "a folder");
    causes.put(folder.resolve("absent.glb"), "no such file");

    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-Xmx512m", "-cp", System.getProperty("java.class.path")));
    command.add(Importer.class.getName());
    causes.keySet().forEach(file -> command.add(file.toString()));
    Process importer = new ProcessBuilder(command).redirectErrorStream(true).start();
    List<String> lines = importer.inputReader().lines().toList();

    assertThat(importer.waitFor()).as("%s", lines).isZero();
    causes.forEach((file, cause) ->
        assertThat(lines)
            .anyMatch(line -> line.startsWith(file.toString()) && line.contains(cause), cause));
  }

  private Path file(byte[] bytes) throws IOException {
    return Files.write(Files.createTempFile(folder, "model", ".glb"), bytes);
  }

  /** A sparse file, which takes no time to write. */
  private Path padded(byte[] bytes, long length) throws IOException {
    Path file = file(bytes);
    try (RandomAccessFile content = new RandomAccessFile(file.toFile(), "rw")) {
      content.setLength(length);
    }
    return file;
  }
}
