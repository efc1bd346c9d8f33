package toybench.editors.document;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonSource;

/** The folder of recovery copies. */
public record Recovery(Path folder) {
  /** A copy that no running editor looks after, and its file. */
  public record Found(Path slot, RecoveryCopy copy) {}

  /** A name for a new copy. */
  public Path newSlot() {
    return folder.resolve(UUID.randomUUID() + ".json");
  }

  /**
   * What crashes have left, newest first. Ask while this process has no editor open. A copy that
   * cannot be read is reported and left as it is.
   */
  public List<Found> abandoned(Consumer<String> warnings) {
    List<Found> found = new ArrayList<>();
    try (DirectoryStream<Path> slots = Files.newDirectoryStream(folder, "*.json")) {
      for (Path slot : slots) {
        read(slot, warnings).filter(each -> !each.copy().inUseElsewhere()).ifPresent(found::add);
      }
    } catch (IOException noFolderYet) {
      return List.of();
    }
    found.sort(Comparator.comparing((Found each) -> each.copy().made()).reversed());
    return found;
  }

  /**
   * Deletes a copy.
   *
   * @throws BadInputException if that fails
   */
  public static void discard(Path slot) {
    DiskFile.delete(slot);
  }

  private static Optional<Found> read(Path slot, Consumer<String> warnings) {
    try {
      JsonSource source =
          JsonSource.parse(slot.toString(), UserFiles.read(slot, DiskFile.MAX_MEGABYTES));
      return Optional.of(new Found(slot, RecoveryCopy.TYPE.read(source).value()));
    } catch (BadInputException unreadable) {
      warnings.accept(String.valueOf(unreadable.getMessage()));
      return Optional.empty();
    }
  }
}
