package toybench.editors.document;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.document.Document;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;

/**
 * Unsaved work, as its file in the recovery folder holds it.
 *
 * @param file where the document was last saved, if anywhere
 * @param fileDigest SHA-256 of that file as the editor knew it
 * @param time when the copy was made, in ISO 8601
 * @param process the id of the process that keeps it up to date
 * @param base what was last saved of a document of many files, to tell whose a change is
 */
public record RecoveryCopy(
    @Nullable String file,
    @Nullable String fileDigest,
    String time,
    @Range(min = 0, max = 1e15, help = "The editor's process") long process,
    JsonNode document,
    @Nullable JsonNode base) {

  public static final DocumentType<RecoveryCopy> TYPE =
      new DocumentType<>("toybench/recovery", 1, RecoveryCopy.class);

  static RecoveryCopy now(
      Optional<DiskFile> known, Document<?> document, Optional<Document<?>> base) {
    return new RecoveryCopy(
        known.map(file -> file.path().toString()).orElse(null),
        known.map(DiskFile::digest).orElse(null),
        Instant.now().toString(),
        ProcessHandle.current().pid(),
        document.toJson(),
        base.map(Document::toJson).orElse(null));
  }

  /** The start of 1970, if the file's time cannot be read. */
  public Instant made() {
    try {
      return Instant.parse(time);
    } catch (DateTimeParseException edited) {
      return Instant.EPOCH;
    }
  }

  /** Ids are used again, so only a process that is older than the copy can have written it. */
  boolean inUseElsewhere() {
    return process != ProcessHandle.current().pid()
        && ProcessHandle.of(process)
            .flatMap(other -> other.info().startInstant())
            .filter(started -> started.isBefore(made()))
            .isPresent();
  }
}
