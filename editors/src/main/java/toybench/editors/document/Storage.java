package toybench.editors.document;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a document lies on disk: as one file, or as many in a folder. Below, {@code base} is the
 * state that was last read or saved, {@code mine} the user's, and {@code theirs} that on disk now.
 */
public interface Storage<D> {
  /**
   * What was on disk at some moment.
   *
   * @param digest of its bytes
   */
  record Stored<D>(D state, String digest) {}

  /** Changes whenever the files do, and is cheap to get; empty if the document is not there. */
  Optional<List<Object>> stamp(Path path);

  /**
   * Reads the document.
   *
   * @throws BadInputException if it cannot be edited
   */
  Stored<D> read(Path path);

  /**
   * Saves safely. A file that has comments, or another's changes, is first copied to a {@code
   * .bak}.
   *
   * @param base null if the document has not come from this path
   * @return what is there afterwards
   * @throws BadInputException if it cannot be saved; the files are then as they were
   */
  Stored<D> write(Path path, @Nullable Stored<D> base, D mine);

  /** The names of the files whose comments saving would drop. */
  List<String> commented(Path path, D base, D mine);

  /** The names of the files that both sides have changed, and not alike. */
  List<String> clashes(Path path, D base, D mine, D theirs);

  /** With their changes taken in, which win where they clash. */
  D merged(D base, D mine, D theirs);

  /** As much of a base as {@link #merged} needs after a crash; empty if it needs none. */
  Optional<D> baseToKeep(D base);
}
