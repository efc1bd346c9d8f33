package toybench.engine.archive;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;

/** Files that are written together: if one fails, those before it are taken back. */
final class Batch {
  private interface Action {
    void run() throws IOException;
  }

  /** How to take back a write, and what stays behind if that fails too. */
  private record Undo(Action action, String otherwise) {}

  private final List<Runnable> writes = new ArrayList<>();
  private final Deque<Undo> undos = new ArrayDeque<>();

  /** Plans a file that must not be there yet. */
  void create(Path file, byte[] bytes) {
    writes.add(() -> saveNew(file, bytes));
  }

  /** Plans to replace a file, and returns where the old one will be: a name that no pack loads. */
  Path replace(Path file, byte[] bytes) {
    Path backup =
        UserFiles.firstFree(number ->
            file.resolveSibling(file.getFileName() + (number == 1 ? "" : "." + number) + ".bak"));
    writes.add(() -> {
      saveNew(backup, UserFiles.read(file, ZipFiles.MAX_MEGABYTES));
      UserFiles.save(file, bytes);
      // Renaming the backup needs no room on the disk, and takes the place of deleting it.
      undos.pop();
      undos.push(
          new Undo(
              () -> Files.move(backup, file.toRealPath(), StandardCopyOption.REPLACE_EXISTING),
              file + " was replaced, and yours is " + backup));
    });
    return backup;
  }

  /**
   * Writes what was planned.
   *
   * @throws BadInputException with the cause, and with exactly what could not be taken back
   */
  void write() {
    try {
      writes.forEach(Runnable::run);
    } catch (BadInputException failure) {
      List<String> left = undo();
      String state =
          left.isEmpty()
              ? "Nothing was added, and your pack is as it was."
              : "The rest was taken back, but " + String.join("; ", left) + ".";
      throw new BadInputException(failure.getMessage() + ". " + state, failure);
    }
  }

  private void saveNew(Path file, byte[] bytes) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException("cannot save " + file + ": something else now has that name");
    }
    noteMissingFolders(file.toAbsolutePath().getParent());
    UserFiles.save(file, bytes);
    undos.push(new Undo(() -> Files.delete(file), file + " was added"));
  }

  private void noteMissingFolders(@Nullable Path folder) {
    if (folder != null && !Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
      noteMissingFolders(folder.getParent());
      undos.push(new Undo(() -> deleteIfMade(folder), "the folder " + folder + " was made"));
    }
  }

  private static void deleteIfMade(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      Files.delete(folder);
    }
  }

  private List<String> undo() {
    List<String> left = new ArrayList<>();
    for (Undo undo : undos) {
      try {
        undo.action().run();
      } catch (IOException stuck) {
        left.add(undo.otherwise());
      }
    }
    return left;
  }
}
