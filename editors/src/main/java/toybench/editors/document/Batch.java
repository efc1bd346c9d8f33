package toybench.editors.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;

/** Files that are saved together, in the order given. If one fails, the others are put back. */
public final class Batch {
  /** The bytes that a file is to have; null if it is to be gone. */
  private static final class Change {
    private final Path file;
    private final byte @Nullable [] bytes;

    Change(Path file, byte @Nullable [] bytes) {
      this.file = file;
      this.bytes = bytes;
    }

    void make() {
      if (bytes != null) {
        UserFiles.save(file, bytes);
      } else {
        DiskFile.delete(file);
      }
    }
  }

  private final List<Path> backUps = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();

  /** Has a file copied to a {@code .bak} before anything is changed. */
  public void backUp(Path file) {
    backUps.add(file);
  }

  public void save(Path file, byte[] bytes) {
    changes.add(new Change(file, bytes));
  }

  public void delete(Path file) {
    changes.add(new Change(file, null));
  }

  /**
   * Makes the changes.
   *
   * @throws BadInputException that names the file which failed, and any that could not be put back
   */
  public void run() {
    backUps.forEach(file -> UserFiles.backUp(file, DiskFile.MAX_MEGABYTES));
    Deque<Change> undoing = new ArrayDeque<>();
    try {
      for (Change change : changes) {
        Path file = change.file;
        Change back = new Change(file, Files.isRegularFile(file) ? DiskFile.read(file) : null);
        change.make();
        undoing.push(back);
      }
    } catch (BadInputException failure) {
      throw new BadInputException(failure.getMessage() + putBack(undoing), failure);
    }
  }

  /** Gives a line for each file that stays changed. */
  private static String putBack(Deque<Change> undoing) {
    StringBuilder failures = new StringBuilder();
    for (Change back : undoing) {
      try {
        back.make();
      } catch (BadInputException failure) {
        failures.append("\nnot put back: ").append(failure.getMessage());
      }
    }
    return failures.toString();
  }
}
