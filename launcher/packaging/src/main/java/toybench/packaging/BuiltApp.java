package toybench.packaging;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * The jars that Maven built or fetched for the launcher, less those for other platforms.
 *
 * @param libraries the rest of the class path, our own modules included
 * @param javafx the JavaFX modules, which are linked into the runtime
 */
record BuiltApp(Path mainJar, List<Path> libraries, List<Path> javafx) {

  static BuiltApp in(Path target, Platform platform) throws IOException {
    return new BuiltApp(
        target.resolve("toybench.jar"),
        jars(target.resolve("lib")).stream().filter(jar -> platform.uses(name(jar))).toList(),
        // Each JavaFX module comes as an empty jar and a real one, whose name ends in the platform.
        jars(target.resolve("javafx")).stream()
            .filter(jar -> name(jar).matches(".*-(linux|win|mac)(-aarch64)?\\.jar"))
            .toList());
  }

  static String name(Path file) {
    return String.valueOf(file.getFileName());
  }

  List<Path> classPath() {
    return Stream.concat(Stream.of(mainJar), libraries.stream()).toList();
  }

  List<Path> ownJars() {
    return classPath().stream().filter(BuiltApp::isOwn).toList();
  }

  List<Path> thirdPartyJars() {
    return Stream.concat(libraries.stream().filter(jar -> !isOwn(jar)), javafx.stream()).toList();
  }

  String version() throws IOException {
    try (JarFile jar = new JarFile(mainJar.toFile())) {
      return jar.getManifest().getMainAttributes().getValue(Attributes.Name.IMPLEMENTATION_VERSION);
    }
  }

  boolean hasClass(String className) throws IOException {
    for (Path path : classPath()) {
      try (JarFile jar = new JarFile(path.toFile())) {
        if (jar.getEntry(className.replace('.', '/') + ".class") != null) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean isOwn(Path jar) {
    return name(jar).startsWith("toybench");
  }

  private static List<Path> jars(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> name(file).endsWith(".jar")).sorted().toList();
    }
  }
}
