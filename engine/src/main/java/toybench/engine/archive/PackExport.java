package toybench.engine.archive;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import toybench.engine.BadInputException;
import toybench.engine.archive.ZipRefusal.Reason;
import toybench.engine.content.Pack;
import toybench.engine.content.PackContent;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;
import toybench.engine.sim.Games;

/** A whole pack, gathered to be saved as one zip. */
public final class PackExport {
  private final Path root;
  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private final List<Problem> problems = new ArrayList<>();
  private long size;

  /**
   * Reads every game's folder. Broken files are taken too, since they may be unfinished work.
   *
   * @param root names the pack in messages
   * @throws BadInputException if the pack is empty, too large or unreadable
   */
  public PackExport(Path root, List<Pack> packs, Games games) {
    this.root = root;
    packs.forEach(this::gather);
    if (files.isEmpty()) {
      throw problems.isEmpty()
          ? new ZipRefusal(root, Reason.EMPTY_PACK)
          : new InvalidDocumentException(problems);
    }
    // A name that is fine here may be one that the other side has to leave out.
    List<ZipFiles.Entry> entries = new ArrayList<>();
    files.forEach((name, bytes) -> entries.add(new ZipFiles.Entry(name, bytes)));
    problems.addAll(new ZippedPack(root, games, entries).unplaced());
  }

  public int fileCount() {
    return files.size();
  }

  /** The files that whoever opens the zip will not get, each with the cause. */
  public List<Problem> problems() {
    return problems.stream().distinct().toList();
  }

  /**
   * Saves over an older zip, but never over another kind of file.
   *
   * @throws BadInputException if it cannot be saved; the old file is then untouched
   */
  public void save(Path zip) {
    if (Files.isRegularFile(zip) && !ZipFiles.isMeant(zip)) {
      throw new ZipRefusal(zip, Reason.IN_THE_WAY);
    }
    UserFiles.save(zip, ZipFiles.write(files));
  }

  private void gather(Pack pack) {
    PackContent loaded = pack.load();
    problems.addAll(loaded.problems());
    // A listing follows no link to a folder, even within the pack, but a document's path may.
    SortedSet<String> names = new TreeSet<>(loaded.files());
    names.addAll(pack.names());
    // An earlier export may have been saved in the pack, and must not go into the next.
    names.removeIf(name -> EntryNames.isClutter(name) || name.matches("(?is).*\\.zip"));
    for (String name : names) {
      try {
        add(pack.builtIn().spec().gameId() + "/" + name, pack.read(name));
      } catch (InvalidDocumentException unreadable) {
        problems.addAll(unreadable.problems());
      }
    }
  }

  private void add(String name, byte[] bytes) {
    size += bytes.length;
    if (size > ZipFiles.MAX_BYTES) {
      throw new ZipRefusal(root, Reason.TOO_LARGE);
    }
    files.put(name, bytes);
  }
}
