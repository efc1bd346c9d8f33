package toybench.editors.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import toybench.engine.BadInputException;
import toybench.engine.content.Pack;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;

/**
 * A document's file or folder, as it was when it was last read or written.
 *
 * @param digest of its bytes
 */
public record DiskFile(Path path, String digest) {
  static final int MAX_MEGABYTES = 64;

  public static String digestOf(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException everyJdkHasIt) {
      throw new IllegalStateException(everyJdkHasIt);
    }
  }

  /** Changes whenever a file does, and is cheap to get; empty if the file is not there. */
  public static Optional<List<Object>> stampOf(Path path) {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return Optional.of(List.of(file.lastModifiedTime(), file.size()));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }

  /** Whether a file is JSON with comments, which saving would drop. */
  public static boolean hasComments(Path path) {
    try {
      return JsonSource.parse(path.toString(), read(path)).hasComments();
    } catch (InvalidDocumentException missingOrBroken) {
      return false;
    }
  }

  /**
   * Checks a document that is about to be saved.
   *
   * @throws BadInputException if a game would refuse it for its size
   */
  public static void requireSmall(Path path, byte[] bytes) {
    if (bytes.length > Pack.MAX_DOCUMENT_MEGABYTES * UserFiles.MEGABYTE) {
      throw new BadInputException(
          "cannot save " + path + ": " + UserFiles.tooLarge(Pack.MAX_DOCUMENT_MEGABYTES));
    }
  }

  static void delete(Path path) {
    try {
      // Where its folder is a file, there is nothing to delete, but trying would fail.
      if (Files.exists(path)) {
        Files.deleteIfExists(path);
      }
    } catch (IOException failure) {
      throw new BadInputException(
          "cannot delete " + path + ": " + UserFiles.reason(failure), failure);
    }
  }

  static byte[] read(Path path) {
    return UserFiles.read(path, MAX_MEGABYTES);
  }
}
