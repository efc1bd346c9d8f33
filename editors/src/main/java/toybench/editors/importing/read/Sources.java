package toybench.editors.importing.read;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;
import toybench.engine.json.TextDecoding;

/** Opens a map's files, XML or JSON, by what they hold and not by their names. */
final class Sources {
  private final Limits limits = new Limits();
  private final Map<Path, Optional<Element>> opened = new HashMap<>();

  Limits limits() {
    return limits;
  }

  Element read(Path file) {
    // The bytes decide, since an editor that saves as UTF-16 leaves the XML declaration as it was.
    String text = TextDecoding.decode(UserFiles.read(file, Limits.MEGABYTES));
    int start = 0;
    while (start < text.length() && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    if (text.startsWith("<", start)) {
      return XmlElements.parse(
          file, text.startsWith("<?", start) ? text.substring(start) : text, limits);
    }
    if (text.startsWith("{", start) || text.startsWith("/", start)) {
      return JsonElements.parse(file, text, limits);
    }
    String message = start == text.length() ? "the file is empty" : MapFile.NOT_A_MAP;
    throw new InvalidDocumentException(Problem.inFile(file.toString(), message));
  }

  /** A file that another names; empty if it is missing or damaged. */
  Optional<Element> named(Element by, String reference) {
    return locate(by.file(), reference).flatMap(this::readIfSound);
  }

  Optional<Element> readIfSound(Path file) {
    return opened.computeIfAbsent(
        file.toAbsolutePath().normalize(),
        _ -> {
          try {
            return Optional.of(read(file));
          } catch (BadInputException unusable) {
            return Optional.empty();
          }
        });
  }

  /**
   * Maps are often passed on without their folders, so a file is also looked for beside its map.
   */
  static Optional<Path> locate(Path by, String reference) {
    String path = reference.replace('\\', '/');
    return Stream.of(path, lastPart(path))
        // Windows would ask another machine for it.
        .filter(name -> !name.startsWith("//"))
        .flatMap(name -> beside(by, name).stream())
        .filter(Files::isRegularFile)
        .findFirst();
  }

  /** A file's name, without its folders and its extension. */
  static String stem(String reference) {
    String name = lastPart(reference);
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  static String lastPart(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  private static Optional<Path> beside(Path file, String name) {
    try {
      return Optional.of(file.resolveSibling(name));
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    }
  }
}
