package toybench.app.fuzz;
import java.util.function.Predicate;
import java.nio.file.Path;
import java.util.List;
import java.io.File;
import java.util.Objects;
import toybench.engine.sim.Games;
import java.util.stream.Stream;

/** Sound files to damage: those that ship, and the samples of each stored format. */
final class Samples {
  private static final Path ROOT = Path.of(System.getProperty("toybench.root"));
  private static final int LARGEST_MODEL_BYTES = 700_000;

  static final Games GAMES = Games.installed();
  static final List<Path> STORED = filesIn(ROOT.resolve("src/test/resources/formats/1"));

  /** The public files, which add compressed and skinned models, count where they are at hand. */
  static final List<Path> MODELS =
      Stream.concat(
              filesIn(ROOT.resolve("../shared/glb")).stream(),
              filesIn(
                      ROOT.resolve(
                          "games/monster-block/src/main/resources/toybench/games/monsterblock/content/models"))
                  .stream()
                  .limit(4))
          .filter(file -> file.toString().endsWith(".glb"))
          .filter(file -> file.toFile().length() < LARGEST_MODEL_BYTES)
          .toList();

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

  static List<Path> stored(Predicate<String> name) {
    return STORED.stream().filter(file -> name.test(file.getFileName().toString())).toList();
  }

  private static List<Path> filesIn(Path folder) {
    File[] files = Objects.requireNonNullElse(folder.toFile().listFiles(File::isFile), new File[0]);
    return Stream.of(files).map(File::toPath).sorted().toList();
  }
}
