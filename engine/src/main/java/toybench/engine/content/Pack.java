package toybench.engine.content;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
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
import java.util.stream.Stream;
import toybench.engine.BadInputException;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.json.Suggestions;

/** One game's folder in a pack. Its files overlay the built-in ones of the same names. */
public final class Pack {
  static final int MAX_DOCUMENT_MEGABYTES = 16;
  private static final int MAX_FILES = 5_000;
  private static final int MAX_DEPTH = 8;

  private final Path folder;
  private final Content builtIn;

  private Pack(Path folder, Content builtIn) {
    this.folder = folder;
    this.builtIn = builtIn;
  }

  /**
   * Finds a game's folder in a pack; neither needs to exist yet. People also point at the game's
   * folder itself, so that is taken too.
   */
  public static Pack in(Path root, Content builtIn) {
    ContentSpec spec = builtIn.spec();
    Path nested = root.resolve(spec.gameId());
    boolean isGameFolder =
        !Files.exists(nested)
            && (root.toAbsolutePath().normalize().endsWith(spec.gameId())
                || spec.kinds().stream().anyMatch(kind -> holds(root, kind)));
    return new Pack(isGameFolder ? root : nested, builtIn);
  }

  /** Finds the problems of one document, wherever it lies and whatever it is named. */
  public static List<Problem> check(Path file, ContentKind<?> kind, Content builtIn) {
    Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
    if (!kind.isFolder()) {
      return new PackReader(new Pack(folder, builtIn)).check(kind.location(), file);
    }
    boolean inPlace = folder.toAbsolutePath().normalize().endsWith(kind.location());
    String id = file.getFileName().toString().replaceFirst("(?i)\\.json$", "");
    return new PackReader(new Pack(inPlace ? folder.resolve("..") : folder, builtIn))
        .check(kind.file(id), file);
  }

  public Path folder() {
    return folder;
  }

  public Content builtIn() {
    return builtIn;
  }

  public PackContent load() {
    return new PackReader(this).read();
  }

  /**
   * Copies the built-in content into the folder.
   *
   * @return the files written or already there
   * @throws BadInputException before writing anything, if that would replace an edited file
   */
  public List<Path> export() {
    SortedMap<Path, byte[]> files = new TreeMap<>();
    builtIn.documents().forEach((name, document) -> files.put(path(name), document.toBytes()));
    builtIn.assets().forEach((name, asset) -> files.put(path(name), asset.bytes()));
    files.forEach((file, bytes) -> {
      if (Files.exists(file)
          && !Arrays.equals(bytes, UserFiles.read(file, PackReader.MAX_ASSET_MEGABYTES))) {
        throw new BadInputException(
            file
                + " exists and has been changed, so nothing was exported. Move it away, or"
                + " export to another folder.");
      }
    });
    files.forEach(UserFiles::save);
    return List.copyOf(files.keySet());
  }

  /**
   * Saves numbers into the pack's documents, and leaves the rest of each as it is on disk. A file
   * that has comments is first copied to {@code NAME.bak}, since saving drops them.
   *
   * @throws BadInputException if a file to be changed is broken, or cannot be written
   */
  public void keep(Map<String, Double> values) {
    PackContent onDisk = load();
    Content tuned = onDisk.content().tuned(values);
    Set<String> names = filesOf(values.keySet(), tuned);
    for (Problem problem : onDisk.problems()) {
      if (names.stream().anyMatch(name -> path(name).toString().equals(problem.file()))) {
        throw new BadInputException(
            "Fix this first, or saving would replace your file: " + problem);
      }
    }
    for (String name : names) {
      if (hasComments(name)) {
        UserFiles.save(path(name + ".bak"), UserFiles.read(path(name), MAX_DOCUMENT_MEGABYTES));
      }
      UserFiles.save(path(name), Objects.requireNonNull(tuned.documents().get(name)).toBytes());
    }
  }

  /** The files whose comments {@link #keep} would drop in saving these keys. */
  public List<String> commentedFiles(Set<String> keys, Content content) {
    return filesOf(keys, content).stream().filter(this::hasComments).toList();
  }

  /** A file of the pack, unless it is missing or a link that leads out. */
  public Optional<Path> file(String name) {
    try {
      Path real = path(name).toRealPath();
      return real.startsWith(folder.toRealPath()) ? Optional.of(path(name)) : Optional.empty();
    } catch (IOException | InvalidPathException missing) {
      return Optional.empty();
    }
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  /** The names of the files in the folder, less hidden ones such as editors' swap files. */
  NavigableSet<String> list() throws IOException {
    NavigableSet<String> names = new TreeSet<>();
    if (!Files.isDirectory(folder)) {
      return names;
    }
    Path real = folder.toRealPath();
    try (Stream<Path> paths = Files.walk(real, MAX_DEPTH)) {
      paths
          .filter(file -> !Files.isDirectory(file))
          .map(file -> ResourceFolder.nameWithin(real, file))
          .filter(name -> !name.startsWith(".") && !name.contains("/."))
          .limit(MAX_FILES + 1)
          .forEach(names::add);
    } catch (UncheckedIOException failure) {
      throw Objects.requireNonNull(failure.getCause());
    }
    if (names.size() > MAX_FILES) {
      throw new IOException("it holds more than " + MAX_FILES + " files");
    }
    return names;
  }

  /** When the game's folder is missing, one beside it with nearly its name. */
  Optional<Path> misspeltFolder() throws IOException {
    Path root = folder.getParent();
    if (Files.exists(folder) || root == null || !Files.isDirectory(root)) {
      return Optional.empty();
    }
    List<String> id = List.of(builtIn.spec().gameId());
    try (Stream<Path> beside = Files.list(root)) {
      return beside
          .filter(Files::isDirectory)
          .filter(other -> Suggestions.nearest(other.getFileName().toString(), id).isPresent())
          .findFirst();
    }
  }

  /** Games name their files alike, so a file that says it is of another format does not count. */
  private static boolean holds(Path root, ContentKind<?> kind) {
    Path place = root.resolve(kind.location());
    if (kind.isFolder() || !Files.exists(place)) {
      return Files.exists(place);
    }
    try {
      byte[] bytes = UserFiles.read(place, MAX_DOCUMENT_MEGABYTES);
      String format = DocumentType.formatOf(JsonSource.parse(place.toString(), bytes));
      return format.equals(kind.type().format()) || !format.matches("toybench/[^/]+/[^/]+");
    } catch (BadInputException broken) {
      return true;
    }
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
