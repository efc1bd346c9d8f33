package toybench.launcher.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import toybench.editors.document.RecentFiles;
import toybench.editors.document.RecoveryCopy;
import toybench.editors.tuner.Presets;
import toybench.engine.BadInputException;
import toybench.engine.archive.ZipFiles;
import toybench.engine.archive.ZipRefusal;
import toybench.engine.archive.ZippedPack;
import toybench.engine.content.ContentKind;
import toybench.engine.content.Pack;
import toybench.engine.document.DocumentType;
import toybench.engine.json.InvalidDocumentException;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Problem;
import toybench.engine.json.Suggestions;
import toybench.engine.model.gltf.GlbReader;
import toybench.engine.run.Replay;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;
import toybench.launcher.store.Bests;
import toybench.launcher.store.Home;
import toybench.launcher.store.Settings;

/** Works out what a file or a folder is meant to be, and finds its problems. */
final class Checker {
  private static final List<DocumentType<?>> SAVES =
      List.of(Settings.TYPE, Bests.TYPE, Presets.TYPE, RecentFiles.TYPE, RecoveryCopy.TYPE);

  private final Games games;

  Checker(Games games) {
    this.games = games;
  }

  List<Problem> problems(Path path) {
    try {
      return Files.isDirectory(path) ? inFolder(path) : inFile(path);
    } catch (InvalidDocumentException invalid) {
      return invalid.problems();
    } catch (ZipRefusal refusal) {
      return List.of(Problem.inFile(path.toString(), "this " + refusal.reason().words()));
    } catch (BadInputException unusable) {
      String message = String.valueOf(unusable.getMessage()).replace(path + ": ", "");
      return List.of(Problem.inFile(path.toString(), message));
    }
  }

  /** A pack is checked as the games would load it; any other folder, file by file. */
  private List<Problem> inFolder(Path folder) {
    List<Pack> packs = new ArrayList<>(games.layout().packs(folder));
    // In a home folder, the files of the user's own pack may name one another.
    Path own = new Home(folder).pack();
    if (Files.isDirectory(own)) {
      games.layout().packs(own).stream().filter(Pack::exists).forEach(packs::add);
    }
    List<Problem> problems = new ArrayList<>();
    packs.forEach(pack -> problems.addAll(pack.load().problems()));
    List<Path> loose = jsonFiles(folder);
    loose.removeIf(file -> packs.stream().anyMatch(pack -> file.startsWith(pack.folder())));
    loose.forEach(file -> problems.addAll(problems(file)));
    if (loose.isEmpty() && packs.stream().noneMatch(Pack::exists)) {
      problems.add(Problem.inFile(folder.toString(), "there is no game content in this folder"));
    }
    return problems.stream().distinct().toList();
  }

  private List<Problem> inFile(Path file) {
    if (ZipFiles.isMeant(file)) {
      return ZippedPack.read(file, games).problems();
    }
    if (hasExtension(file, ".glb")) {
      GlbReader.inspect(file);
      return List.of();
    }
    return checkOf(file).get();
  }

  /** Content is read again with its pack, so this reading must not be held meanwhile. */
  private Supplier<List<Problem>> checkOf(Path file) {
    JsonSource source = Replay.source(file);
    String format = DocumentType.formatOf(source);
    SortedMap<String, Supplier<List<Problem>>> checks = new TreeMap<>();
    checks.put(Replay.TYPE.format(), passesIf(() -> ReplayFile.read(source, games)));
    SAVES.forEach(type -> checks.put(type.format(), passesIf(() -> type.read(source))));
    for (Game<?> game : games.all()) {
      game.saves().forEach(type -> checks.put(type.format(), passesIf(() -> type.read(source))));
      for (ContentKind<?> kind : game.content().kinds()) {
        checks.put(kind.type().format(), () -> Pack.check(file, kind, game.content().builtIn()));
      }
    }
    Supplier<List<Problem>> check = checks.get(format);
    if (check == null) {
      String what = format.isEmpty() ? "this key is missing" : "unknown format \"" + format + "\"";
      return () ->
          List.of(
              source.problem("format", what + "; " + Suggestions.hint(format, checks.keySet())));
    }
    return check;
  }

  private static Supplier<List<Problem>> passesIf(Runnable reading) {
    return () -> {
      reading.run();
      return List.of();
    };
  }

  private static List<Path> jsonFiles(Path folder) {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths
          .filter(path -> hasExtension(path, ".json") && Files.isRegularFile(path))
          .filter(path -> !hasExtension(path, ".schema.json"))
          .filter(path -> !("/" + folder.relativize(path)).matches(".*[/\\\\]\\..*"))
          .sorted()
          .collect(Collectors.toCollection(ArrayList::new));
    } catch (IOException | UncheckedIOException failure) {
      throw new BadInputException("cannot be read: " + failure.getMessage(), failure);
    }
  }

  private static boolean hasExtension(Path file, String extension) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
  }
}
