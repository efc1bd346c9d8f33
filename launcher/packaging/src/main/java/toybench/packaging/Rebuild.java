package toybench.packaging;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs Maven if the sources have changed since the last build. Both start scripts launch this file
 * as source, before anything is compiled, so it may use only the JDK.
 */
public final class Rebuild {
  /** {@code ./studio} lists the same files, to start without this JVM when none has changed. */
  private static final List<String> SOURCES =
      List.of("pom.xml", ".mvn", "engine", "shared-ui", "assets", "games", "editors", "launcher");

  /** Runs Maven's goals, and tells whether they succeeded. */
  interface Maven {
    boolean run(List<String> goals) throws IOException, InterruptedException;
  }

  private final Path root;

  /** Lists the sources of the last build. Its time is when that build began. */
  private final Path stamp;

  Rebuild(Path root) {
    this.root = root;
    this.stamp = root.resolve("launcher/target/built-from");
  }

  public static void main(String[] arguments) throws InterruptedException {
    Rebuild rebuild = new Rebuild(Path.of(arguments[0]).toAbsolutePath().normalize());
    try {
      if (rebuild.ifChanged(rebuild::runMaven)) {
        return;
      }
      System.err.println("studio: the build failed; the cause is above.");
    } catch (IOException failure) {
      System.err.println("studio: cannot build: " + failure.getMessage());
    }
    System.exit(2);
  }

  /** Waits until no other process is building this checkout; closing the result lets them. */
  static FileChannel lock(Path root) throws IOException {
    // The one target folder that `mvn clean` does not remove.
    Path file = Files.createDirectories(root.resolve(".mvn/target")).resolve("build.lock");
    FileChannel channel =
        FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    channel.lock();
    return channel;
  }

  /** Returns false if a build was needed and failed. */
  boolean ifChanged(Maven maven) throws IOException, InterruptedException {
    try (FileChannel _ = lock(root)) {
      Path begun = root.resolve(".mvn/target/building-from");
      List<String> sources = sources();
      Files.write(begun, sources);
      // Maven leaves the output of a removed file or library behind.
      boolean clean = !Files.exists(stamp) || !sources.equals(Files.readAllLines(stamp));
      if (!clean) {
        List<String> changed = changedSince(Files.getLastModifiedTime(stamp), sources);
        if (changed.isEmpty()) {
          return true;
        }
        clean = changed.stream().anyMatch(source -> source.endsWith("pom.xml"));
      }
      if (clean) {
        Files.deleteIfExists(stamp);
      }
      if (!maven.run(clean ? List.of("clean", "package") : List.of("package"))) {
        return false;
      }
      Files.createDirectories(stamp.getParent());
      Files.move(begun, stamp, StandardCopyOption.REPLACE_EXISTING);
      return true;
    }
  }

  private List<String> sources() {
    return SOURCES.stream().flatMap(this::filesAt).sorted().toList();
  }

  private Stream<String> filesAt(String path) {
    File file = root.resolve(path).toFile();
    if (path.endsWith("/target") || path.endsWith("/src/test") || !file.exists()) {
      return Stream.empty();
    }
    String[] children = file.list();
    return children == null
        ? Stream.of(path)
        : Stream.of(children).flatMap(child -> filesAt(path + "/" + child));
  }

  private List<String> changedSince(FileTime time, List<String> sources) throws IOException {
    List<String> changed = new ArrayList<>();
    for (String source : sources) {
      if (Files.getLastModifiedTime(root.resolve(source)).compareTo(time) > 0) {
        changed.add(source);
      }
    }
    return changed;
  }

  @SuppressWarnings("SystemConsoleNull") // JDK 25 again gives null away from a terminal.
  private boolean runMaven(List<String> goals) throws IOException, InterruptedException {
    if (System.console() != null) {
      System.err.println("Building Toybench...");
    }
    List<String> command = new ArrayList<>();
    command.add(File.separatorChar == '\\' ? "mvn.cmd" : "mvn");
    command.addAll(List.of("--batch-mode", "--no-transfer-progress", "--quiet"));
    command.addAll(List.of("-Dmaven.test.skip", "--also-make"));
    command.addAll(List.of("--projects", "launcher", "--projects", "launcher/packaging"));
    command.addAll(goals);
    Process maven;
    try {
      maven =
          new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true).start();
    } catch (IOException missing) {
      throw new IOException(
          "Maven 3.8 or later is not on the PATH. Get it with 'apt install maven' or"
              + " 'brew install maven', or from https://maven.apache.org.",
          missing);
    }
    // A Maven that outlived this process would go on writing without the lock.
    Runtime.getRuntime().addShutdownHook(new Thread(maven::destroy));
    maven.getInputStream().transferTo(System.err);
    return maven.waitFor() == 0;
  }
}
