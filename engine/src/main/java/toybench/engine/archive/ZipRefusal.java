package toybench.engine.archive;

import java.nio.file.Path;
import toybench.engine.BadInputException;

/** A zip cannot be read or made at all. The reason lets a window say why in its own language. */
public final class ZipRefusal extends BadInputException {
  /** Why, with the words that follow the file's name. */
  public enum Reason {
    NOT_A_ZIP("is not a zip file"),
    DAMAGED("is cut short or damaged; ask for it again"),
    ENCRYPTED("is locked with a password; unpack it, and zip it again without one"),
    UNKNOWN_COMPRESSION(
        "uses a rare kind of compression; unpack it, and zip it again with Deflate"),
    TOO_MANY_FILES("holds more than the limit of " + ZipFiles.MAX_ENTRIES + " files"),
    TOO_LARGE("holds more than the limit of " + ZipFiles.MAX_MEGABYTES + " MB"),
    NO_CONTENT("holds no levels or other game content"),
    EMPTY_PACK("is empty, so there is nothing to export; save a level or keep some tuning first"),
    IN_THE_WAY("exists and is not a zip, so nothing was saved over it");

    private final String words;

    Reason(String words) {
      this.words = words;
    }

    public String words() {
      return words;
    }
  }

  private final Reason reason;

  ZipRefusal(Path file, Reason reason) {
    super(file + " " + reason.words);
    this.reason = reason;
  }

  public Reason reason() {
    return reason;
  }
}
