package toybench.editors.document;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import toybench.engine.BadInputException;
import toybench.engine.json.JsonSource;

/** A document that is open in an editor, and how it stands to the disk. Use it from one thread. */
public final class Draft<D> {
  /** How the file stands to what was last read from it or written to it. */
  public enum Disk {
    SAME,
    /** Something else changed it, and so has the user. */
    CHANGED,
    /** Something else changed it into what cannot be read. */
    BROKEN,
    GONE
  }

  private final Codec<D> codec;
  private final Storage<D> storage;
  private final History<D> history;
  private final ReadOnlyBooleanWrapper unsaved = new ReadOnlyBooleanWrapper();
  private final ObjectProperty<Disk> disk = new SimpleObjectProperty<>(Disk.SAME);
  private final ObjectProperty<Optional<DiskFile>> file =
      new SimpleObjectProperty<>(Optional.empty());

  /** The state that closing would not lose; null if there is none. */
  private @Nullable D safe;

  private Optional<List<Object>> stamp = Optional.empty();
  private List<String> clashes = List.of();

  private Draft(Codec<D> codec, D first, @Nullable D safe) {
    this.codec = codec;
    this.safe = safe;
    storage = codec.storage();
    history = new History<>(first);
    history.current().subscribe(_ -> noteUnsaved());
  }

  /** A new document, which closes without a question until it is changed. */
  public static <D> Draft<D> fromTemplate(Codec<D> codec, D template) {
    return new Draft<>(codec, template, template);
  }

  /** A new document that already holds work, such as an import. */
  public static <D> Draft<D> unsaved(Codec<D> codec, D state) {
    return new Draft<>(codec, state, null);
  }

  /**
   * Reads a file, or the folder of a document that has many.
   *
   * @throws BadInputException if it cannot be edited
   */
  public static <D> Draft<D> open(Codec<D> codec, Path path) {
    Storage.Stored<D> stored = codec.storage().read(path);
    Draft<D> draft = fromTemplate(codec, stored.state());
    draft.remember(path, stored);
    return draft;
  }

  /**
   * The work in a recovery copy. Where its file can still be read, undo goes back to that.
   *
   * @throws BadInputException if the copy cannot be edited
   */
  public static <D> Draft<D> recover(Codec<D> codec, RecoveryCopy copy) {
    D state = codec.read(JsonSource.of("the recovery copy", copy.document()));
    if (copy.file() == null) {
      return unsaved(codec, state);
    }
    Draft<D> draft;
    try {
      draft = open(codec, Path.of(copy.file()));
    } catch (BadInputException | InvalidPathException goneOrBroken) {
      return unsaved(codec, state);
    }
    if (copy.base() != null) {
      draft.safe = codec.read(JsonSource.of("the recovery copy", copy.base()));
    }
    draft.history.commit("recover", state);
    // With the digest from before the crash, a look at the disk finds any change made since.
    draft.file.set(
        draft.file.get().map(now -> new DiskFile(now.path(), String.valueOf(copy.fileDigest()))));
    draft.checkDisk();
    return draft;
  }

  public History<D> history() {
    return history;
  }

  public D state() {
    return history.current().getValue();
  }

  /** Empty until it has been saved. */
  public Optional<Path> path() {
    return file.get().map(DiskFile::path);
  }

  /** Changes when the document is saved, or takes its file's contents. */
  public Observable saves() {
    return file;
  }

  public ReadOnlyBooleanProperty unsaved() {
    return unsaved.getReadOnlyProperty();
  }

  public ObservableValue<Disk> disk() {
    return disk;
  }

  /** The names of the files whose comments would go, were it saved where it is. */
  public List<String> commented() {
    return path().map(path -> storage.commented(path, base(), state())).orElse(List.of());
  }

  /** The names of the files that saving would take from another program, as last seen. */
  public List<String> contested() {
    return switch (disk.get()) {
      case CHANGED -> clashes;
      case BROKEN -> List.of(String.valueOf(path().orElseThrow().getFileName()));
      case SAME, GONE -> List.of();
    };
  }

  /**
   * Saves safely. A file that has comments, or another's changes, is first copied to a {@code
   * .bak}.
   *
   * @throws BadInputException if it cannot be saved; the file and the draft are then as they were
   */
  public void save(Path path) {
    Storage.Stored<D> base =
        file.get()
            .filter(known -> known.path().equals(path.toAbsolutePath().normalize()))
            .map(known -> new Storage.Stored<>(base(), known.digest()))
            .orElse(null);
    Storage.Stored<D> stored = storage.write(path, base, state());
    safe = state();
    // Files that the user has not touched may have been changed by others.
    if (stored.state().equals(safe)) {
      remember(path, stored);
    } else {
      take(path, stored);
    }
  }

  /**
   * Looks for a change by another program. Unless it clashes with the user's, it is taken as an
   * undo step.
   *
   * @return whether that happened
   */
  public boolean checkDisk() {
    DiskFile known = file.get().orElse(null);
    if (known == null) {
      return false;
    }
    Optional<List<Object>> before = stamp;
    stamp = storage.stamp(known.path());
    if (stamp.isEmpty()) {
      setDisk(Disk.GONE);
      return false;
    }
    try {
      return !stamp.equals(before) && compare(known, storage.read(known.path()));
    } catch (BadInputException unreadable) {
      setDisk(Disk.BROKEN);
      return false;
    }
  }

  /**
   * Takes the changes on disk, as an undo step. Where they clash with the user's, they win.
   *
   * @throws BadInputException if they cannot be edited
   */
  public void reload() {
    Path path = path().orElseThrow();
    take(path, storage.read(path));
  }

  /**
   * Makes the recovery copy of the document as it is now. The result may be called from any thread.
   */
  Supplier<RecoveryCopy> snapshot() {
    D state = state();
    Optional<DiskFile> known = file.get();
    Optional<D> base = Optional.ofNullable(safe);
    return () ->
        RecoveryCopy.now(
            known, codec.write(state), base.flatMap(storage::baseToKeep).map(codec::write));
  }

  private boolean compare(DiskFile known, Storage.Stored<D> theirs) {
    if (theirs.digest().equals(known.digest())) {
      setDisk(Disk.SAME);
      return false;
    }
    clashes = storage.clashes(known.path(), base(), state(), theirs.state());
    if (clashes.isEmpty()) {
      take(known.path(), theirs);
      return true;
    }
    setDisk(Disk.CHANGED);
    return false;
  }

  private void take(Path path, Storage.Stored<D> theirs) {
    D base = base();
    safe = storage.merged(base, base, theirs.state());
    history.commit("reload", storage.merged(base, state(), theirs.state()));
    remember(path, theirs);
  }

  /** A draft that has a file has a safe state. */
  private D base() {
    return Objects.requireNonNull(safe);
  }

  private void remember(Path path, Storage.Stored<D> stored) {
    // With no stamp the next check compares the bytes, and so misses no change made since.
    stamp = Optional.empty();
    file.set(Optional.of(new DiskFile(path.toAbsolutePath().normalize(), stored.digest())));
    setDisk(Disk.SAME);
  }

  private void setDisk(Disk now) {
    disk.set(now);
    noteUnsaved();
  }

  private void noteUnsaved() {
    boolean fileLost = disk.get() == Disk.GONE || disk.get() == Disk.BROKEN;
    unsaved.set(fileLost || !state().equals(safe));
  }
}
