package toybench.engine.document;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.ReadOnlyFileSystemException;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import toybench.engine.BadInputException;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;

/** Reads and writes a user's files, so that a failure loses nothing and says why in plain words. */
public final class UserFiles {
  public static final int MEGABYTE = 1 << 20;

  private static final Pattern TEMPORARY =
      Pattern.compile("\\.\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}\\.tmp");

  /** No save that is still going on leaves its temporary file untouched for this long. */
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);

  private UserFiles() {}

  /**
   * Reads a whole file.
   *
   * @throws InvalidDocumentException if it is missing, unreadable or too large
   */
  public static byte[] read(Path file, int maxMegabytes) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        throw refusal(file, attributes.isDirectory() ? "this is a folder" : "not a plain file");
      }
      if (attributes.size() > (long) maxMegabytes * MEGABYTE) {
        throw refusal(file, tooLarge(maxMegabytes));
      }
      return Files.readAllBytes(file);
    } catch (IOException failure) {
      throw refusal(file, "cannot be read: " + reason(failure));
    }
  }

  /**
   * Writes a temporary file, syncs it, reads it back and renames it, so that the target is at every
   * moment either the old file or the new one.
   *
   * @throws BadInputException if it cannot be saved; the old file is then untouched
   */
  public static void save(Path file, byte[] bytes) {
    try {
      replace(target(file), bytes);
    } catch (IOException failure) {
      throw new BadInputException("cannot save " + file + ": " + reason(failure), failure);
    } catch (ReadOnlyFileSystemException failure) {
      throw new BadInputException("cannot save " + file + ": the folder is read-only", failure);
    }
  }

  /**
   * Tries a file's place ahead of long work that ends in saving it, and leaves the file as it is.
   *
   * @throws BadInputException if it could not be saved now
   */
  public static void checkSavable(Path file) {
    try {
      Path target = target(file);
      refuseReadOnly(target);
      Files.delete(Files.createFile(temporaryBeside(target)));
    } catch (IOException failure) {
      throw new BadInputException("cannot save " + file + ": " + reason(failure), failure);
    }
  }

  /** A hidden name in a file's folder, which is made if need be, to write to and then rename. */
  public static Path temporaryBeside(Path target) throws IOException {
    if (Files.exists(target) && !Files.isRegularFile(target)) {
      throw new IOException("that is a folder or a device, not a file");
    }
    Path folder = Objects.requireNonNull(target.toAbsolutePath().getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return folder.resolve("." + UUID.randomUUID() + ".tmp");
  }

  /**
   * Where to keep a file that is about to be replaced: the first of {@code NAME.bak}, {@code
   * NAME.2.bak} and so on that is free or has these very bytes, so that trying again piles up no
   * more.
   */
  private static Path backupName(Path file) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number ->
            file.resolveSibling(file.getFileName() + (number == 1 ? "" : "." + number) + ".bak"))
        .filter(name -> !Files.exists(name) || sameBytes(name, file))
        .findFirst()
        .orElseThrow();
  }

  /**
   * Copies a file to its {@link #backupName}.
   *
   * @throws BadInputException if that fails
   */
  public static void backUp(Path file, int maxMegabytes) {
    Path backup = backupName(file);
    if (!Files.exists(backup)) {
      save(backup, read(file, maxMegabytes));
    }
  }

  /** The first of some numbered names, counting from 1, that no file has. */
  public static Path firstFree(IntFunction<Path> numbered) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(numbered)
        .filter(name -> !Files.exists(name))
        .findFirst()
        .orElseThrow();
  }

  /** A link stays a link: the file it points to is the one replaced. */
  private static Path target(Path file) throws IOException {
    return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
  }

  /** A rename would get round the file's own protection. */
  private static void refuseReadOnly(Path target) throws IOException {
    if (Files.isRegularFile(target) && !Files.isWritable(target)) {
      throw new IOException("the file is read-only");
    }
  }

  private static void replace(Path target, byte[] bytes) throws IOException {
    refuseReadOnly(target);
    Path temporary = temporaryBeside(target);
    sweep(Objects.requireNonNull(temporary.getParent()));
    try {
      Files.write(
          temporary,
          bytes,
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.WRITE,
          StandardOpenOption.SYNC);
      if (!Arrays.equals(bytes, Files.readAllBytes(temporary))) {
        throw new IOException("what was written did not read back the same");
      }
      Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
  }

  /** Deletes the temporary files of saves that were killed half way. */
  private static void sweep(Path folder) {
    Instant limit = Instant.now().minus(ABANDONED_AFTER);
    try (DirectoryStream<Path> ours =
        Files.newDirectoryStream(
            folder, file -> TEMPORARY.matcher(String.valueOf(file.getFileName())).matches())) {
      for (Path file : ours) {
        if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
            && Files.getLastModifiedTime(file).toInstant().isBefore(limit)) {
          Files.deleteIfExists(file);
        }
      }
    } catch (IOException | DirectoryIteratorException _) {
      // Tidying up must not cost the user a save. The next one tries again.
    }
  }

  /** The cause of refusing a file for its size. */
  public static String tooLarge(int maxMegabytes) {
    return "the file is larger than the limit of " + maxMegabytes + " MB";
  }

  /** The cause of a failure, without the path that Java's own messages consist of. */
  public static String reason(IOException failure) {
    return switch (failure) {
      case NoSuchFileException _ -> "no such file or folder";
      case AccessDeniedException _ -> "permission denied";
      case FileAlreadyExistsException taken -> taken.getFile() + " is a file, not a folder";
      case FileSystemException other when other.getReason() != null -> other.getReason();
      default -> String.valueOf(failure.getMessage());
    };
  }

  private static InvalidDocumentException refusal(Path file, String message) {
    return new InvalidDocumentException(Problem.inFile(file.toString(), message));
  }

  private static boolean sameBytes(Path one, Path other) {
    try {
      return !Files.isSameFile(one, other) && Files.mismatch(one, other) < 0;
    } catch (IOException unreadable) {
      return false;
    }
  }
}
