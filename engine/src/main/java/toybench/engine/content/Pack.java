package toybench.engine.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import toybench.engine.BadInputException;
import toybench.engine.document.Document;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;

/** One game's folder in a pack. Its files overlay the built-in ones of the same names. */
public final class Pack {
  public static final int MAX_DOCUMENT_MEGABYTES = 16;
  public static final int MAX_FILES = 5_000;
  public static final int MAX_DEPTH = 8;

  /** The folder of a pack's own music, which no document names. */
  public static final String MUSIC = "music/";

  private final PackFiles files;
  private final Content builtIn;

  Pack(PackFiles files, Content builtIn) {
    this.files = files;
    this.builtIn = builtIn;
  }

  /** As {@link PackLayout#pack}, for a caller that knows of no other games. */
  public static Pack in(Path root, Content builtIn) {
    return new PackLayout(List.of(builtIn.spec()), Set.of()).pack(root, builtIn);
  }

  /** A folder taken as a game's own, whatever it is named and holds. */
  public static Pack at(Path folder, Content builtIn) {
    return new Pack(new FolderFiles(folder, builtIn.spec().gameId()), builtIn);
  }

  /**
   * A game's files from a zip, which can be played but not changed.
   *
   * @param problems of the zip as a whole, which loading reports with the files' own
   */
  public static Pack unzipped(
      Path zip, Map<String, byte[]> files, List<Problem> problems, Content builtIn) {
    return new Pack(new UnzippedFiles(zip, builtIn.spec().gameId(), files, problems), builtIn);
  }

  /** Finds the problems of one document, wherever it lies and whatever it is named. */
  public static List<Problem> check(Path file, ContentKind<?> kind, Content builtIn) {
    Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
    boolean inPlace =
        kind.isFolder() && folder.toAbsolutePath().normalize().endsWith(kind.location());
    PackFiles around =
        new FolderFiles(inPlace ? folder.resolve("..") : folder, builtIn.spec().gameId());
    String id = ContentKind.idFor(file.getFileName().toString());
    return new PackReader(around, builtIn)
        .check(kind.isFolder() ? kind.file(id) : kind.location(), file);
  }

  /** Whether a path that a document names is inside the game's folder, on every system. */
  public static boolean staysInside(String path) {
    return !path.matches("(?s)(/|\\w:).*|(.*/)?\\.\\.(/.*)?|.*\\\\.*");
  }

  /** This pack with a file from elsewhere as one of its own: loaded, watched and saved there. */
  public Pack with(String name, Path file) {
    return new Pack(new GuestFile(files, name, file), builtIn);
  }

  public Path folder() {
    return files.folder();
  }

  /** Whether the pack has a folder for the game yet. */
  public boolean exists() {
    return files.exists();
  }

  public Content builtIn() {
    return builtIn;
  }

  public PackContent load() {
    return new PackReader(files, builtIn).read();
  }

  /**
   * Copies the built-in content into the folder.
   *
   * @return the files written or already there
   * @throws BadInputException before writing anything, if that would replace an edited file
   */
  public List<Path> export() {
    SortedMap<Path, byte[]> copies = new TreeMap<>();
    builtIn
        .documents()
        .forEach((name, document) -> copies.put(files.target(name), document.toBytes()));
    builtIn.assets().forEach((name, asset) -> copies.put(files.target(name), asset.bytes()));
    copies.forEach((file, bytes) -> {
      if (Files.exists(file)
          && !Arrays.equals(bytes, UserFiles.read(file, PackReader.MAX_ASSET_MEGABYTES))) {
        throw new BadInputException(
            file
                + " exists and has been changed, so nothing was exported. Move it away, or"
                + " export to another folder.");
      }
    });
    copies.forEach(UserFiles::save);
    return List.copyOf(copies.keySet());
  }

  /**
   * Saves numbers into the pack's documents, and leaves the rest of each as it is on disk. A file
   * that has comments is first copied to {@code NAME.bak}, since saving drops them.
   *
   * @throws BadInputException if a file to be changed is broken, is in a zip, or cannot be written
   */
  public void keep(Map<String, Double> values) {
    PackContent onDisk = load();
    Content tuned = onDisk.content().tuned(values);
    Set<String> names = filesOf(values.keySet(), tuned);
    List<Path> targets = names.stream().map(files::target).toList();
    for (Problem problem : onDisk.problems()) {
      if (targets.stream().anyMatch(file -> file.toString().equals(problem.file()))) {
        throw new BadInputException(
            "Fix this first, or saving would replace your file: " + problem);
      }
    }
    for (String name : names) {
      Path file = path(name);
      if (hasComments(name)) {
        UserFiles.backUp(file, MAX_DOCUMENT_MEGABYTES);
      }
      Document<?> document = Objects.requireNonNull(tuned.documents().get(name));
      UserFiles.save(file, document.toBytesOver(builtIn.documents().get(name)));
    }
  }

  /** The files whose comments {@link #keep} would drop in saving these keys. */
  public List<String> commentedFiles(Set<String> keys, Content content) {
    return filesOf(keys, content).stream().filter(this::hasComments).toList();
  }

  /** A file of the pack, unless it is missing or a link that leads out. */
  public Optional<Path> file(String name) {
    return files.file(name);
  }

  /** Where a file of some name is or would be, as problems name it. */
  public Path path(String name) {
    return files.path(name);
  }

  /**
   * The names of its files, less hidden ones.
   *
   * @throws BadInputException if the folder cannot be read
   */
  public NavigableSet<String> names() {
    try {
      return files.list();
    } catch (IOException failure) {
      throw new BadInputException(
          folder() + " cannot be read: " + UserFiles.reason(failure), failure);
    }
  }

  /**
   * Reads one of its files.
   *
   * @throws InvalidDocumentException if it is unreadable, too large, or a link that leads out
   */
  public byte[] read(String name) {
    return files.read(
        name,
        ContentKind.isDocument(name) ? MAX_DOCUMENT_MEGABYTES : PackReader.MAX_ASSET_MEGABYTES);
  }

  List<Path> watched() throws IOException {
    return files.watched();
  }

  private static Set<String> filesOf(Set<String> keys, Content content) {
    return content.tunables().values().stream()
        .filter(tunable -> keys.contains(tunable.key()))
        .map(Tunable::file)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private boolean hasComments(String name) {
    try {
      byte[] bytes = UserFiles.read(path(name), MAX_DOCUMENT_MEGABYTES);
      return JsonSource.parse(name, bytes).hasComments();
    } catch (InvalidDocumentException missingOrBroken) {
      return false;
    }
  }
}
