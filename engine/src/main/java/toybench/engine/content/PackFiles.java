package toybench.engine.content;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import toybench.engine.json.Problem;

/** Where a pack's files are kept. Each has a name within its game's folder, such as game.json. */
interface PackFiles {
  Path folder();

  boolean exists();

  /** Where a file is or would be, as messages name it. */
  default Path path(String name) {
    return folder().resolve(name);
  }

  NavigableSet<String> list() throws IOException;

  /** What is wrong with the place itself, whatever its files hold. */
  List<Problem> problems() throws IOException;

  /** Whether a file is there, and is not a link that leads out. */
  boolean has(String name);

  /** A file on disk with these bytes, for what can read nothing else. */
  Optional<Path> file(String name);

  /**
   * Reads a whole file.
   *
   * @throws toybench.engine.json.InvalidDocumentException if it cannot be read, or is too large
   */
  byte[] read(String name, int maxMegabytes);

  /**
   * Where to save a file.
   *
   * @throws toybench.engine.BadInputException if nothing can be saved here
   */
  default Path target(String name) {
    return path(name);
  }

  /** The files on disk whose change means that the pack has changed. */
  List<Path> watched() throws IOException;
}
