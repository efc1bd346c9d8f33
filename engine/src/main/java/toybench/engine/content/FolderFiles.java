package toybench.engine.content;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;
import toybench.engine.json.Suggestions;

/** A game's folder on disk, which need not exist yet. */
record FolderFiles(Path folder, String gameId) implements PackFiles {
  @Override
  public boolean exists() {
    return Files.isDirectory(folder);
  }

  /** Hidden files, such as editors' swap files, are left out. */
  @Override
  public NavigableSet<String> list() throws IOException {
    NavigableSet<String> names = new TreeSet<>();
    if (!exists()) {
      return names;
    }
    Path real = folder.toRealPath();
    try (Stream<Path> paths = Files.walk(real, Pack.MAX_DEPTH)) {
      paths
          .filter(file -> !Files.isDirectory(file))
          .map(file -> ResourceFolder.nameWithin(real, file))
          .filter(name -> !name.startsWith(".") && !name.contains("/."))
          .limit(Pack.MAX_FILES + 1)
          .forEach(names::add);
    } catch (UncheckedIOException failure) {
      throw Objects.requireNonNull(failure.getCause());
    }
    if (names.size() > Pack.MAX_FILES) {
      throw new IOException("it holds more than " + Pack.MAX_FILES + " files");
    }
    return names;
  }

  /** When the game's folder is missing, one beside it may have nearly its name. */
  @Override
  public List<Problem> problems() throws IOException {
    Path root = folder.getParent();
    if (Files.exists(folder) || root == null || !Files.isDirectory(root)) {
      return List.of();
    }
    List<String> id = List.of(gameId);
    String hint = "no game has this name; did you mean \"" + gameId + "\"?";
    try (Stream<Path> beside = Files.list(root)) {
      return beside
          .filter(Files::isDirectory)
          .filter(other -> Suggestions.nearest(other.getFileName().toString(), id).isPresent())
          .limit(1)
          .map(other -> Problem.inFile(other.toString(), hint))
          .toList();
    }
  }

  @Override
  public boolean has(String name) {
    try {
      return path(name).toRealPath().startsWith(folder.toRealPath());
    } catch (IOException | InvalidPathException missing) {
      return false;
    }
  }

  @Override
  public Optional<Path> file(String name) {
    return has(name) ? Optional.of(path(name)) : Optional.empty();
  }

  @Override
  public byte[] read(String name, int maxMegabytes) {
    if (!has(name)) {
      throw new InvalidDocumentException(
          Problem.inFile(path(name).toString(), "this is a link that leads out of the pack"));
    }
    return UserFiles.read(path(name), maxMegabytes);
  }

  @Override
  public List<Path> watched() throws IOException {
    return list().stream().map(this::path).toList();
  }
}
