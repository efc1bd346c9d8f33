package toybench.editors.importing.read;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Remarks;
import toybench.engine.BadInputException;
import toybench.engine.document.UserFiles;
import toybench.engine.json.Suggestions;
import toybench.engine.json.TextDecoding;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.TileFormat;

/** A Tiled map, an LDtk project or one of its level files, and the levels that it holds. */
public final class MapFile {
  /** Without the dot. Tiled also exports {@code json}. */
  public static final List<String> EXTENSIONS = List.of("tmx", "tmj", "ldtk", "ldtkl", "json");

  static final String NOT_A_MAP =
      "this is not a Tiled map (.tmx, .tmj) or an LDtk project or level (.ldtk, .ldtkl)";

  /** Tiled sorts its keys, so those that tell may be at either end of the file. */
  private static final Pattern TELLING_KEY =
      Pattern.compile("\"(tilewidth|tilelayer|objectgroup|layerInstances|jsonVersion)\"");

  private final Element root;
  private final SequencedMap<String, Element> levels = new LinkedHashMap<>();

  private MapFile(Element root) {
    this.root = root;
    if (isTiled() || root.has("layerInstances")) {
      String stem = Sources.stem(root.file().toString());
      levels.put(Naming.tidy(root.has("identifier") ? root.string("identifier") : stem), root);
      return;
    }
    if (root.tag().equals("tileset") || root.string("type").equals("tileset")) {
      throw root.refusalOfFile("this is a tileset; import the map that uses it");
    }
    if (root.first("defs").isEmpty() && !root.has("levels") && !root.has("worlds")) {
      throw root.refusalOfFile(NOT_A_MAP);
    }
    addLevels(root, "");
    List<Element> worlds = root.all("worlds");
    worlds.forEach(
        world -> addLevels(world, worlds.size() > 1 ? world.string("identifier") + "/" : ""));
    if (levels.isEmpty()) {
      throw root.refusalOfFile("this project has no levels");
    }
  }

  /**
   * Reads a file, whatever its name.
   *
   * @throws InvalidDocumentException if it is no such map
   */
  public static MapFile open(Path file) {
    return new MapFile(new Sources().read(file));
  }

  /** Whether a file has a map's extension or, if it is {@code .json}, a map's keys. */
  public static boolean looksLikeMap(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (!name.endsWith(".json")) {
      return EXTENSIONS.stream().anyMatch(extension -> name.endsWith("." + extension));
    }
    try {
      return TELLING_KEY
          .matcher(TextDecoding.decode(UserFiles.read(file, Limits.MEGABYTES)))
          .find();
    } catch (BadInputException unreadable) {
      return false;
    }
  }

  /** In the file's order. With several worlds, each is {@code WORLD/LEVEL}. */
  public List<String> levels() {
    return List.copyOf(levels.keySet());
  }

  /**
   * The level that a user means: by its name in any case, with or without its world.
   *
   * @throws BadInputException if there is none
   */
  public String find(String wanted) {
    return Stream.concat(
            levels().stream().filter(wanted::equals),
            levels().stream()
                .filter(name ->
                    name.equalsIgnoreCase(wanted)
                        || Sources.lastPart(name).equalsIgnoreCase(wanted)))
        .findFirst()
        .orElseThrow(() ->
            new BadInputException(
                root.file()
                    + " has no level \""
                    + wanted
                    + "\"; "
                    + Suggestions.hint(wanted, levels())));
  }

  /**
   * Reads one of its {@link #levels}.
   *
   * @param format says how large it may be
   * @throws InvalidDocumentException if it is damaged, empty or too large
   */
  public ForeignMap read(String level, TileFormat format) {
    Element element = Objects.requireNonNull(levels.get(level), level);
    Sources sources = new Sources();
    ForeignMap map =
        isTiled()
            ? new TiledMap(root, sources).read(level)
            : readLdtk(element, sources, Sources.lastPart(level));
    Area frame = map.frame();
    String size = "the map is " + frame.width() + " by " + frame.height() + " tiles; ";
    if (Math.max(frame.width(), frame.height()) > format.longestSide()) {
      throw root.refusalOfFile(
          size + "a level has at most " + format.longestSide() + " rows and columns");
    }
    if ((long) frame.width() * frame.height() > format.mostTiles()) {
      throw root.refusalOfFile(size + "a level has at most " + format.mostTiles() + " in all");
    }
    return map;
  }

  private boolean isTiled() {
    return root.tag().equals("map")
        || root.string("type").equals("map")
        || (root.has("layers") && root.has("tilewidth"));
  }

  private void addLevels(Element holder, String prefix) {
    for (Element level : holder.all("levels")) {
      String name = Naming.tidy(prefix + level.string("identifier"));
      boolean unfit = name.isEmpty() || levels.containsKey(name);
      levels.put(unfit ? name + "#" + (levels.size() + 1) : name, level);
    }
  }

  private ForeignMap readLdtk(Element level, Sources sources, String name) {
    Remarks remarks = new Remarks();
    Optional<Element> definitions = root.first("defs").or(() -> projectBeside(sources));
    if (definitions.isEmpty() && root.has("layerInstances")) {
      remarks.add(Remark.Reason.NO_PROJECT, name);
    }
    Element whole = level;
    String external = level.string("externalRelPath");
    if (level.first("layerInstances").isEmpty() && !external.isEmpty()) {
      String missing = "the level is in " + Naming.tidy(external) + ", which is missing";
      whole =
          sources.read(
              Sources.locate(level.file(), external)
                  .orElseThrow(() -> level.refusal("externalRelPath", missing)));
    }
    return new LdtkLevel(whole, definitions, sources.limits(), remarks).read(name);
  }

  /** LDtk keeps the levels of {@code NAME.ldtk} in the folder {@code NAME}. */
  private Optional<Element> projectBeside(Sources sources) {
    return Optional.ofNullable(root.file().toAbsolutePath().normalize().getParent())
        .flatMap(folder -> sources.readIfSound(Path.of(folder + ".ldtk")))
        .flatMap(project -> project.first("defs"));
  }
}
