package toybench.engine.content;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.Problem;

/** A game's files from a zip, held in memory and only read. */
final class UnzippedFiles implements PackFiles {
  private final Path zip;
  private final String gameId;
  private final Map<String, byte[]> files;
  private final List<Problem> problems;
  private final Map<String, Path> copies = new HashMap<>();

  UnzippedFiles(Path zip, String gameId, Map<String, byte[]> files, List<Problem> problems) {
    this.zip = zip;
    this.gameId = gameId;
    this.files = Map.copyOf(files);
    this.problems = List.copyOf(problems);
  }

  @Override
  public Path folder() {
    return zip.resolve(gameId);
  }

  @Override
  public boolean exists() {
    return !files.isEmpty();
  }

  @Override
  public NavigableSet<String> list() {
    return new TreeSet<>(files.keySet());
  }

  @Override
  public List<Problem> problems() {
    return problems;
  }

  @Override
  public boolean has(String name) {
    return files.containsKey(name);
  }

  /** The file is a temporary copy, which goes when the app ends. */
  @Override
  public Optional<Path> file(String name) {
    byte[] bytes = files.get(name);
    try {
      if (bytes != null && !copies.containsKey(name)) {
        Path copy = Files.createTempFile("toybench-", "-" + path(name).getFileName());
        copy.toFile().deleteOnExit();
        copies.put(name, Files.write(copy, bytes));
      }
      return Optional.ofNullable(copies.get(name));
    } catch (IOException noRoomForACopy) {
      return Optional.empty();
    }
  }

  @Override
  public byte[] read(String name, int maxMegabytes) {
    byte[] bytes = files.get(name);
    if (bytes == null || bytes.length > (long) maxMegabytes * UserFiles.MEGABYTE) {
      String why = bytes == null ? "the zip has no such file" : UserFiles.tooLarge(maxMegabytes);
      throw new InvalidDocumentException(Problem.inFile(path(name).toString(), why));
    }
    return bytes;
  }

  @Override
  public Path target(String name) {
    throw new BadInputException(
        zip
            + " is a zip, which is only read. Save your changes as a preset, and add the zip to"
            + " your own pack to keep them there.");
  }

  @Override
  public List<Path> watched() {
    return List.of();
  }
}
