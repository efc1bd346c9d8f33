package toybench.editors.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonSource;

/** A document that is one file, wherever the user puts it. */
record OneFile<D>(Codec<D> codec) implements Storage<D> {
  @Override
  public Optional<List<Object>> stamp(Path path) {
    return DiskFile.stampOf(path);
  }

  @Override
  public Stored<D> read(Path path) {
    byte[] bytes = DiskFile.read(path);
    return new Stored<>(decode(path, bytes), DiskFile.digestOf(bytes));
  }

  @Override
  public Stored<D> write(Path path, @Nullable Stored<D> base, D mine) {
    byte[] bytes = codec.write(mine).toBytes();
    // A file that a game or an editor would then refuse is no safe place for the work.
    DiskFile.requireSmall(path, bytes);
    decode(path, bytes);
    if (Files.isRegularFile(path) && (isStrange(path, base) || DiskFile.hasComments(path))) {
      UserFiles.backUp(path, DiskFile.MAX_MEGABYTES);
    }
    UserFiles.save(path, bytes);
    return new Stored<>(mine, DiskFile.digestOf(bytes));
  }

  @Override
  public List<String> commented(Path path, D base, D mine) {
    return nameIf(DiskFile.hasComments(path), path);
  }

  @Override
  public List<String> clashes(Path path, D base, D mine, D theirs) {
    return nameIf(!mine.equals(base) && !mine.equals(theirs), path);
  }

  @Override
  public D merged(D base, D mine, D theirs) {
    return theirs;
  }

  @Override
  public Optional<D> baseToKeep(D base) {
    return Optional.empty();
  }

  private D decode(Path path, byte[] bytes) {
    return codec.read(JsonSource.parse(path.toString(), bytes));
  }

  /** It goes by the file's bytes, for they may have changed since the last look at the disk. */
  private static boolean isStrange(Path path, @Nullable Stored<?> base) {
    return base == null || !base.digest().equals(DiskFile.digestOf(DiskFile.read(path)));
  }

  private static List<String> nameIf(boolean concerned, Path path) {
    return concerned ? List.of(String.valueOf(path.getFileName())) : List.of();
  }
}
