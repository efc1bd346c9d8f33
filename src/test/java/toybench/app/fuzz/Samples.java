package toybench.app.fuzz;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.document.UserFiles;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.Game;
import toybench.engine.sim.Games;

/** Sound files to damage: those that ship, and the samples of each stored format. */
final class Samples {
  private static final Path ROOT = Path.of(System.getProperty("toybench.root"));
  private static final int LARGEST_MODEL_BYTES = 700_000;

  private static final Map<String, Content> BUILT_IN = new ConcurrentHashMap<>();

  static final Games GAMES = Games.installed();
  static final List<Path> STORED = filesIn(ROOT.resolve("src/test/resources/formats/1"));

  static final List<Path> MODELS =
      models("games/odd-arms/src/main/resources/toybench/games/oddarms/content/models");

  /** Compressed, skinned and textured models. They are not in the repository. */
  static final List<Path> PUBLIC_MODELS = models("../shared/glb");

  /** Of the formats that have no stored sample. */
  private static final List<String> OTHER_SAVES =
      List.of(
          """
          {"format": "toybench/lightkeeper-progress", "version": 1, "achievements": ["forest"],
           "cleared": [{"level": "forest", "mode": "plus", "seconds": 61.5}],
           "stars": [{"level": "forest", "number": 2}], "colours": [255, 65280]}
          """,
          """
          {"format": "toybench/odd-arms-looks", "version": 1, "set": "detailed",
           "imports": [{"slot": "hero:cat", "name": "cat.glb", "copy": "a.glb"}]}
          """);

  static final String TILED_JSON =
      """
      {"type": "map", "orientation": "orthogonal", "infinite": true, "width": 4, "height": 2,
       "tilewidth": 16, "tileheight": 16,
       "tilesets": [{"firstgid": 1, "name": "cave", "tiles": [{"id": 1, "type": "Spike"}]}],
       "layers": [
        {"type": "group", "name": "All", "offsetx": 16, "layers": [
         {"type": "tilelayer", "name": "Ground", "width": 4, "height": 2, "chunks": [
          {"x": -4, "y": 0, "width": 4, "height": 2, "data": [0, 0, 2, 0, 1, 1, 2147483649, 1]}]}]},
        {"type": "tilelayer", "name": "Back", "encoding": "base64", "compression": "zlib",
         "width": 1, "height": 1, "data": "eJxjZGBgAAAACAAC"},
        {"type": "objectgroup", "name": "Things", "objects": [
         {"id": 1, "name": "Start", "x": -40, "y": 16, "point": true},
         {"id": 2, "type": "Exit", "gid": 1, "x": 0, "y": 16, "width": 16, "height": 16, "rotation": 90},
         {"id": 3, "type": "Platform", "x": 0, "y": 0, "polyline": [{"x": 0, "y": 0}, {"x": 32, "y": 0}],
          "properties": [{"name": "speed", "type": "float", "value": 40}]}]}]}
      """;

  private Samples() {}

  static Content builtIn(Game<?> game) {
    return BUILT_IN.computeIfAbsent(game.id(), _ -> game.content().builtIn());
  }

  /** The JSON of a kind's files by name: those that ship, or else a stored one. */
  static SortedMap<String, byte[]> of(Game<?> game, ContentKind<?> kind) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    builtIn(game)
        .documents()
        .forEach((name, document) -> {
          if (kind.holds(name)) {
            files.put(name, document.toBytes());
          }
        });
    if (files.isEmpty()) {
      files.put(kind.file("sample"), of(kind.type()));
    }
    return files;
  }

  /** Fails for a format with no sample, so that a new one cannot go unfuzzed. */
  static byte[] of(DocumentType<?> type) {
    return Stream.concat(
            OTHER_SAVES.stream().map(Samples::utf8),
            stored(name -> name.endsWith(".json") && !name.contains("replay")).stream()
                .map(Samples::read))
        .filter(
            bytes -> DocumentType.formatOf(JsonSource.parse("sample", bytes)).equals(type.format()))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no sample of " + type.format()));
  }

  /** A few seeds might never draw the kind that has none. */
  static void requireOneOfEachKind() {
    GameFiles.SAVES.forEach(Samples::of);
    GAMES.all().forEach(game -> game.content().kinds().forEach(kind -> of(game, kind)));
  }

  static byte[] read(Path file) {
    return UserFiles.read(file, 1);
  }

  static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  static List<Path> stored(Predicate<String> name) {
    return STORED.stream().filter(file -> name.test(file.getFileName().toString())).toList();
  }

  private static List<Path> models(String folder) {
    return filesIn(ROOT.resolve(folder)).stream()
        .filter(file -> file.toString().endsWith(".glb"))
        .filter(file -> file.toFile().length() < LARGEST_MODEL_BYTES)
        .toList();
  }

  static List<Path> filesIn(Path folder) {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
