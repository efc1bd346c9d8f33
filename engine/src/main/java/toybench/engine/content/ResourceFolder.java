package toybench.engine.content;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads a whole folder of the class path, whether it lies on disk or in a jar. */
public final class ResourceFolder {
  private ResourceFolder() {}

  public static SortedMap<String, byte[]> read(String folder) {
    URL url = Objects.requireNonNull(ClassLoader.getSystemResource(folder), folder);
    try {
      if (!(url.openConnection() instanceof JarURLConnection jar)) {
        return readAll(Path.of(url.toURI()));
      }
      try (FileSystem inside = FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()))) {
        return readAll(inside.getPath(folder));
      }
    } catch (IOException | URISyntaxException failure) {
      throw new IllegalStateException("cannot read the built-in folder " + folder, failure);
    }
  }

  /** A path below a folder as content names it, with forward slashes on every system. */
  static String nameWithin(Path folder, Path file) {
    return folder.relativize(file).toString().replace(folder.getFileSystem().getSeparator(), "/");
  }

  private static SortedMap<String, byte[]> readAll(Path folder) throws IOException {
    SortedMap<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        files.put(nameWithin(folder, file), Files.readAllBytes(file));
      }
    }
    return files;
  }
}
