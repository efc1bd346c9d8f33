package toybench.editors.document;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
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
import toybench.engine.content.Pack;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonSource;

/** A document that is open in an editor, and how it stands to its file. Use it from one thread. */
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
  private final History<D> history;
  private final ReadOnlyBooleanWrapper unsaved = new ReadOnlyBooleanWrapper();
  private final ObjectProperty<Disk> disk = new SimpleObjectProperty<>(Disk.SAME);
  private final ObjectProperty<Optional<DiskFile>> file =
      new SimpleObjectProperty<>(Optional.empty());

  /** The state that closing would not lose; null if there is none. */
  private @Nullable D safe;

  private Optional<List<Object>> stamp = Optional.empty();

  private Draft(Codec<D> codec, D first, @Nullable D safe) {
    this.codec = codec;
    this.safe = safe;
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
   * Reads a file.
   *
   * @throws BadInputException if it cannot be edited
   */
  public static <D> Draft<D> open(Codec<D> codec, Path path) {
    byte[] bytes = UserFiles.read(path, DiskFile.MAX_MEGABYTES);
    JsonSource source = JsonSource.parse(path.toString(), bytes);
    Draft<D> draft = fromTemplate(codec, codec.read(source));
    draft.remember(path, bytes, source.hasComments());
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
    draft.history.commit("recover", state);
    // With the digest from before the crash, a look at the disk finds any change made since.
    draft.file.set(
        draft
            .file
            .get()
            .map(now ->
                new DiskFile(now.path(), String.valueOf(copy.fileDigest()), now.commented())));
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

  /** Whether saving to its file would drop comments. */
  public boolean commented() {
    return file.get().filter(DiskFile::commented).isPresent();
  }

  /**
   * Saves safely. A file that has comments, or another's changes, is first copied to a {@code
   * .bak}.
   *
   * @throws BadInputException if it cannot be saved; the file and the draft are then as they were
   */
  public void save(Path path) {
    byte[] bytes = codec.write(state()).toBytes();
    requireReadable(path, bytes);
    if (Files.isRegularFile(path)) {
      backUpUnlessKnown(path);
    }
    UserFiles.save(path, bytes);
    safe = state();
    remember(path, bytes, false);
  }

  /**
   * Looks for a change by another program. If the user has none, it is taken as an undo step.
   *
   * @return whether that happened
   */
  public boolean checkDisk() {
    DiskFile known = file.get().orElse(null);
    if (known == null || (stamp.isPresent() && stamp.equals(known.stamp()))) {
      return false;
    }
    stamp = known.stamp();
    if (stamp.isEmpty()) {
      setDisk(Disk.GONE);
      return false;
    }
    try {
      byte[] bytes = UserFiles.read(known.path(), DiskFile.MAX_MEGABYTES);
      if (DiskFile.digestOf(bytes).equals(known.digest())) {
        setDisk(Disk.SAME);
        return false;
      }
      D theirs = codec.read(JsonSource.parse(known.path().toString(), bytes));
      if (state().equals(safe) || state().equals(theirs)) {
        reload();
        return true;
      }
      setDisk(Disk.CHANGED);
    } catch (BadInputException unreadable) {
      setDisk(Disk.BROKEN);
    }
    return false;
  }

  /**
   * Takes the file's contents, as an undo step.
   *
   * @throws BadInputException if they cannot be edited
   */
  public void reload() {
    Path path = path().orElseThrow();
    byte[] bytes = UserFiles.read(path, DiskFile.MAX_MEGABYTES);
    JsonSource source = JsonSource.parse(path.toString(), bytes);
    D theirs = codec.read(source);
    safe = theirs;
    history.commit("reload", theirs);
    remember(path, bytes, source.hasComments());
  }

  /**
   * Makes the recovery copy of the document as it is now. The result may be called from any thread.
   */
  Supplier<RecoveryCopy> snapshot() {
    D state = state();
    Optional<DiskFile> known = file.get();
    return () -> RecoveryCopy.now(known, codec.write(state));
  }

  /** A file that a game or an editor would then refuse is no safe place for the work. */
  private void requireReadable(Path path, byte[] bytes) {
    if (bytes.length > Pack.MAX_DOCUMENT_MEGABYTES * UserFiles.MEGABYTE) {
      throw new BadInputException(
          "cannot save " + path + ": " + UserFiles.tooLarge(Pack.MAX_DOCUMENT_MEGABYTES));
    }
    codec.read(JsonSource.parse(path.toString(), bytes));
  }

  /** It goes by the file's bytes, for they may have changed since the last look at the disk. */
  private void backUpUnlessKnown(Path path) {
    byte[] old = UserFiles.read(path, DiskFile.MAX_MEGABYTES);
    DiskFile plain = new DiskFile(path.toAbsolutePath().normalize(), DiskFile.digestOf(old), false);
    if (file.get().equals(Optional.of(plain))) {
      return;
    }
    UserFiles.backUp(path, DiskFile.MAX_MEGABYTES);
  }

  private void remember(Path path, byte[] bytes, boolean commented) {
    DiskFile known =
        new DiskFile(path.toAbsolutePath().normalize(), DiskFile.digestOf(bytes), commented);
    // With no stamp the next check compares the bytes, and so misses no change made since.
    stamp = Optional.empty();
    file.set(Optional.of(known));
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
