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

/**
 * A file as it was when it was last read or written.
 *
 * @param digest of its bytes
 * @param commented whether it has comments, which saving would drop
 */
record DiskFile(Path path, String digest, boolean commented) {
  static final int MAX_MEGABYTES = 64;

  static String digestOf(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    } catch (NoSuchAlgorithmException everyJdkHasIt) {
      throw new IllegalStateException(everyJdkHasIt);
    }
  }

  /** Changes whenever the file does, and is cheap to get; empty if the file is not there. */
  Optional<List<Object>> stamp() {
    try {
      BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
      return Optional.of(List.of(file.lastModifiedTime(), file.size()));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }
}
