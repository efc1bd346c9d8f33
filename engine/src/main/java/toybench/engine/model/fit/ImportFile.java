package toybench.engine.model.fit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;

/** A file that a player brings. Its size is checked before a byte of it is read. */
public final class ImportFile {
  public static final int MAX_MEGABYTES = 15;

  /** The refusal of a file over the limit, which says how to get a smaller one. */
  public static final class TooLargeException extends BadInputException {
    private static final String ADVICE =
        "%s: the file is %.1f MB, larger than the limit of %d MB; export it again with fewer faces"
            + " (50,000 is plenty), 1K or 2K textures, or Draco or meshopt compression";

    private final double megabytes;

    private TooLargeException(Path file, double megabytes) {
      super(String.format(Locale.ROOT, ADVICE, file, megabytes, MAX_MEGABYTES));
      this.megabytes = megabytes;
    }

    public double megabytes() {
      return megabytes;
    }
  }

  private ImportFile() {}

  /**
   * The file's bytes.
   *
   * @throws BadInputException if it is too large or cannot be read
   */
  public static byte[] read(Path file) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + ": this is a folder, not a GLB file");
    }
    try {
      double megabytes = (double) Files.size(file) / UserFiles.MEGABYTE;
      if (megabytes > MAX_MEGABYTES) {
        // Rounded up, so that a file just over the limit does not seem to meet it.
        throw new TooLargeException(file, Math.ceil(megabytes * 10) / 10);
      }
    } catch (NoSuchFileException failure) {
      throw new BadInputException(file + ": there is no such file", failure);
    } catch (IOException failure) {
      throw new BadInputException(file + ": cannot be read: " + UserFiles.reason(failure), failure);
    }
    return UserFiles.read(file, MAX_MEGABYTES);
  }
}
