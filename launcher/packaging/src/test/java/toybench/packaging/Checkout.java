package toybench.packaging;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The real checkout, and small jars to stand in for its libraries. */
final class Checkout {
  static final Path ROOT = Path.of(System.getProperty("toybench.root"));

  private Checkout() {}

  static BuiltApp app() throws IOException {
    Path target = ROOT.resolve("launcher/target/checks");
    assumeTrue(Files.isDirectory(target.resolve("lib")), "./studio test builds the app for this");
    return BuiltApp.in(target, Platform.current());
  }

  /** Writes a jar in which each entry holds "text of" and its name. */
  static Path jar(Path file, String... entries) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (String entry : entries) {
        zip.putNextEntry(new ZipEntry(entry));
        zip.write(("text of " + entry).getBytes(StandardCharsets.UTF_8));
      }
    }
    return file;
  }
}
