package toybench.packaging;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import toybench.engine.BadInputException;

/**
 * The classes that the launcher needs, loaded and linked ahead of time, which the JVM maps at its
 * start. A JVM that cannot use the cache starts without it, only more slowly.
 *
 * @param launcher the program in a finished app image
 * @param app the image's folder of jars
 */
record StartupCache(Path launcher, Path app) {
  /** The cache holds for jars of this date only, so an installer must keep or restore it. */
  static final FileTime JAR_TIME = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));

  private static final String FILE = "startup.aot";
  private static final Duration TIME_LIMIT = Duration.ofMinutes(3);

  /** It would hold machine code for the processor that it was made on. */
  private static final String PORTABLE = "-XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching";

  /** Starts the app once with no window, and has it use the cache from then on. */
  void make(Path work) throws IOException {
    try (DirectoryStream<Path> jars = Files.newDirectoryStream(app, "*.jar")) {
      for (Path jar : jars) {
        dropClassPath(jar);
        Files.setLastModifiedTime(jar, JAR_TIME);
      }
    }
    String notes = "-XX:AOTConfiguration=startup.conf ";
    run(work, notes + "-XX:AOTMode=record -Dglass.platform=Headless -Dprism.order=sw");
    run(work, notes + "-XX:AOTMode=create -XX:AOTCache=" + FILE + " " + PORTABLE);
    Files.move(work.resolve(FILE), app.resolve(FILE));
    // A complaint about the cache would go to stdout, into the JSON of a command.
    Files.write(
        app.resolve(BuiltApp.name(launcher) + ".cfg"),
        List.of(
            "java-options=-XX:AOTCache=$APPDIR/" + FILE, "java-options=-Xlog:aot*=off,cds*=off"),
        StandardOpenOption.APPEND);
  }

  /** One library puts its whole folder on the class path, and no cache can be made of a folder. */
  static void dropClassPath(Path jar) throws IOException {
    try (FileSystem contents = FileSystems.newFileSystem(jar)) {
      Path file = contents.getPath(JarFile.MANIFEST_NAME);
      if (!Files.exists(file)) {
        return;
      }
      Manifest manifest = new Manifest(new ByteArrayInputStream(Files.readAllBytes(file)));
      if (manifest.getMainAttributes().remove(Attributes.Name.CLASS_PATH) != null) {
        try (OutputStream out = Files.newOutputStream(file)) {
          manifest.write(out);
        }
      }
    }
  }

  private void run(Path work, String options) throws IOException {
    Path log = work.resolve("startup.log");
    ProcessBuilder builder =
        new ProcessBuilder(launcher.toString())
            .directory(work.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("JAVA_TOOL_OPTIONS", options);
    builder.environment().put("TOYBENCH_HOME", work.resolve("home").toString());
    builder.environment().put("TOYBENCH_STARTUP_PROBE", "LAUNCHER");
    Process process = builder.start();
    try {
      if (!process.waitFor(TIME_LIMIT) || process.exitValue() != 0) {
        throw new BadInputException("the app image did not start; see " + log);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("stopped while the app image ran");
    } finally {
      process.destroyForcibly();
    }
  }
}
