package toybench.engine.document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import toybench.engine.BadInputException;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;

/**
 * A document that the app keeps for its user, such as settings or best scores. The last good copy
 * lies beside it, and loads when the file itself is damaged.
 */
public final class SaveFile<T extends Record> {
  private static final int MAX_MEGABYTES = 16;

  private final Path file;
  private final Path backup;
  private final DocumentType<T> type;
  private final T defaults;
  private final Consumer<String> warnings;
  private Document<T> current;

  /** Set when the file on disk could be neither read nor moved, so that it is never overwritten. */
  private boolean locked;

  /** Set while memory holds a change that a failed save kept from the disk. */
  private boolean unsaved;

  /**
   * Loads the file.
   *
   * @param warnings is told, in plain words, of anything that went wrong in loading or saving
   */
  public SaveFile(Path file, DocumentType<T> type, T defaults, Consumer<String> warnings) {
    this.file = file;
    this.backup = file.resolveSibling(file.getFileName() + ".bak");
    this.type = type;
    this.defaults = defaults;
    this.warnings = warnings;
    this.current = load();
  }

  public T value() {
    return current.value();
  }

  /** Takes up what another window may have saved, unless memory holds more than the disk. */
  public void reload() {
    if (!locked && !unsaved) {
      current = load();
    }
  }

  /**
   * Changes the value and saves it. The change starts from what is on disk, since another window
   * may have saved in the meantime. If saving fails the value is kept in memory.
   */
  public void update(UnaryOperator<T> change) {
    reload();
    current = current.withValue(change.apply(current.value()));
    if (locked) {
      return;
    }
    try {
      byte[] bytes = current.toBytes();
      UserFiles.save(file, bytes);
      UserFiles.save(backup, bytes);
      unsaved = false;
    } catch (BadInputException failure) {
      unsaved = true;
      warnings.accept(String.valueOf(failure.getMessage()));
    }
  }

  private Document<T> load() {
    if (!Files.exists(file)) {
      return type.of(defaults);
    }
    try {
      return read(file);
    } catch (NewerVersionException newer) {
      locked = true;
      warnings.accept(newer.getMessage() + ". It is left as it is, and changes are not saved.");
      return type.of(defaults);
    } catch (InvalidDocumentException damage) {
      return recover(damage.problems().getFirst());
    }
  }

  private Document<T> recover(Problem damage) {
    Path aside =
        UserFiles.firstFree(
            number -> file.resolveSibling(file.getFileName() + ".damaged-" + number));
    try {
      Files.move(file, aside);
    } catch (IOException failure) {
      locked = true;
      warnings.accept(damage + ". It cannot be set aside, so changes are not saved.");
      return type.of(defaults);
    }
    String message = damage + ". It was set aside as " + aside.getFileName();
    try {
      Document<T> lastGood = read(backup);
      UserFiles.save(file, lastGood.toBytes());
      warnings.accept(message + ", and the last good copy was loaded.");
      return lastGood;
    } catch (BadInputException noGoodCopy) {
      warnings.accept(message + ".");
      return type.of(defaults);
    }
  }

  private Document<T> read(Path path) {
    byte[] bytes = UserFiles.read(path, MAX_MEGABYTES);
    return type.read(JsonSource.parse(path.toString(), bytes), defaults);
  }
}
