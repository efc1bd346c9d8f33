package toybench.editors.tables.edit;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.editors.document.Batch;
import toybench.editors.document.DiskFile;
import toybench.editors.document.Storage;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Pack;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;

/**
 * A roster in its pack, where each row that differs from the built-in one is a file. Only the rows
 * that the user has changed are written, so others can work on the rest meanwhile.
 */
record RosterFiles(Schema schema, Pack pack) implements Storage<Roster> {
  /** A pack that has no folder yet holds the built-in rows, so a roster is never gone. */
  @Override
  public Optional<List<Object>> stamp(Path folder) {
    try {
      return Optional.of(
          rowFiles().stream()
              .<Object>map(name -> List.of(name, DiskFile.stampOf(pack.path(name))))
              .toList());
    } catch (BadInputException unreadable) {
      return Optional.of(List.of(String.valueOf(unreadable.getMessage())));
    }
  }

  /** A file that cannot be read is noted and left alone, and does not keep the others closed. */
  @Override
  public Stored<Roster> read(Path folder) {
    Map<String, Row> rows = new HashMap<>(schema.builtInRows());
    Map<String, String> unread = new HashMap<>();
    List<String> digests = new ArrayList<>();
    for (String name : rowFiles()) {
      digests.add(name);
      try {
        byte[] bytes = pack.read(name);
        digests.add(DiskFile.digestOf(bytes));
        rows.put(name, schema.read(name, JsonSource.parse(name, bytes)));
      } catch (InvalidDocumentException invalid) {
        unread.put(name, invalid.problems().getFirst().plain());
      }
    }
    return new Stored<>(
        new Roster(schema, rows, Map.of(), unread),
        DiskFile.digestOf(String.join("\n", digests).getBytes(StandardCharsets.UTF_8)));
  }

  /** Models go first and deletions last, so that a save which is cut short breaks no row. */
  @Override
  public Stored<Roster> write(Path folder, @Nullable Stored<Roster> known, Roster mine) {
    Roster base = known == null ? Roster.builtIn(schema) : known.state();
    Roster theirs = read(folder).state();
    Batch batch = new Batch();
    mine.files().forEach((name, file) -> attach(batch, name, file));
    List<String> changed = changed(base, mine);
    for (String name : changed) {
      if (differs(base, theirs, name) || theirs.unread().containsKey(name) || hasComments(name)) {
        backUpIfThere(batch, name);
      }
    }
    List<String> kept = changed.stream().filter(name -> needsFile(mine, name)).toList();
    List<String> dropped = changed.stream().filter(name -> !kept.contains(name)).toList();
    // Where a disk ignores capitals, deleting these afterwards would delete what was just saved.
    List<String> twins =
        dropped.stream().filter(name -> kept.stream().anyMatch(name::equalsIgnoreCase)).toList();
    twins.forEach(name -> batch.delete(pack.path(name)));
    kept.forEach(name -> batch.save(pack.path(name), bytesOf(mine, name)));
    dropped.stream()
        .filter(name -> !twins.contains(name))
        .forEach(name -> batch.delete(pack.path(name)));
    batch.run();
    return read(folder);
  }

  @Override
  public List<String> commented(Path folder, Roster base, Roster mine) {
    return changed(base, mine).stream().filter(this::hasComments).toList();
  }

  @Override
  public List<String> clashes(Path folder, Roster base, Roster mine, Roster theirs) {
    return changed(base, mine).stream()
        .filter(name ->
            theirs.unread().containsKey(name)
                ? !base.unread().containsKey(name)
                : differs(base, theirs, name) && differs(mine, theirs, name))
        .toList();
  }

  /** A row whose file has become unreadable stays as it was. So does what marked cells show. */
  @Override
  public Roster merged(Roster base, Roster mine, Roster theirs) {
    Map<String, Row> rows = new HashMap<>(mine.rows());
    for (String name : changed(base, theirs)) {
      Row their = theirs.rows().get(name);
      if (!theirs.unread().containsKey(name)) {
        rows.compute(
            name, (_, my) -> my == null || their == null ? their : their.withRefused(my.refused()));
      }
    }
    return new Roster(schema, rows, mine.files(), theirs.unread());
  }

  @Override
  public Optional<Roster> baseToKeep(Roster base) {
    return Optional.of(new Roster(schema, base.rows(), Map.of(), base.unread()));
  }

  private List<String> rowFiles() {
    return pack.names().stream().filter(name -> schema.tableOf(name).isPresent()).toList();
  }

  private void attach(Batch batch, String name, Asset file) {
    boolean there = pack.file(name).isPresent() && new Asset(pack.read(name)).equals(file);
    if (!there) {
      backUpIfThere(batch, name);
      batch.save(pack.path(name), file.bytes());
    }
  }

  private void backUpIfThere(Batch batch, String name) {
    if (Files.isRegularFile(pack.path(name))) {
      batch.backUp(pack.path(name));
    }
  }

  private boolean hasComments(String name) {
    return DiskFile.hasComments(pack.path(name));
  }

  private boolean needsFile(Roster roster, String name) {
    return roster.rows().containsKey(name) && differs(roster, Roster.builtIn(schema), name);
  }

  private byte[] bytesOf(Roster roster, String name) {
    Row row = Objects.requireNonNull(roster.rows().get(name));
    byte[] bytes = row.document().toBytesOver(schema.builtIn().documents().get(name));
    DiskFile.requireSmall(pack.path(name), bytes);
    return bytes;
  }

  private static List<String> changed(Roster before, Roster after) {
    return Stream.concat(before.rows().keySet().stream(), after.rows().keySet().stream())
        .distinct()
        .sorted()
        .filter(name -> differs(before, after, name))
        .toList();
  }

  /** Marks do not count, for no file holds them. */
  private static boolean differs(Roster one, Roster other, String name) {
    return !Optional.ofNullable(one.rows().get(name))
        .map(Row::document)
        .equals(Optional.ofNullable(other.rows().get(name)).map(Row::document));
  }
}
