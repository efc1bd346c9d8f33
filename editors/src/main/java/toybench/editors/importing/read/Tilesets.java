package toybench.editors.importing.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import toybench.editors.importing.map.Cutout;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Remarks;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;

/** The tilesets of a Tiled map or template, which turn a global tile id into a tile. */
final class Tilesets {
  private static final int ID_BITS = 0x0FFF_FFFF;
  private static final int FIRST_FLIP_BIT = 29;

  /**
   * What a tileset says about one tile.
   *
   * @param anchor the point of a tile object that its place names, as parts of its size
   * @param size in pixels, for a tile object that gives none
   */
  record Tile(
      String type,
      Naming naming,
      Map<String, TiledProperties.Property> properties,
      Vec2 anchor,
      Vec2 size,
      Optional<Cutout> picture) {}

  private record Tileset(
      String name,
      Map<String, Element> tiles,
      Map<String, Element> oldProperties,
      Vec2 anchor,
      Vec2 size,
      Optional<Cutout> firstOfSheet) {}

  private final NavigableMap<Integer, Tileset> byFirstId = new TreeMap<>();
  private final Map<Integer, Tile> tiles = new HashMap<>();

  Tilesets(Element owner, Sources sources, Remarks remarks) {
    byFirstId.put(
        0, new Tileset("", Map.of(), Map.of(), anchor(""), new Vec2(0, 0), Optional.empty()));
    Map<String, Tileset> external = new HashMap<>();
    for (Element entry : owner.all("tileset", "tilesets")) {
      String source = entry.string("source");
      Tileset tileset =
          source.isEmpty()
              ? read(entry)
              : external.computeIfAbsent(
                  source,
                  _ -> {
                    Optional<Element> file = sources.named(entry, source);
                    if (file.isEmpty()) {
                      remarks.add(Remark.Reason.NO_TILESET, Naming.tidy(Sources.lastPart(source)));
                    }
                    return read(file.orElse(entry));
                  });
      byFirstId.put(entry.has("firstgid") ? entry.whole("firstgid", 0, ID_BITS) : 1, tileset);
    }
  }

  /** A global id without its four flags; 0 is no tile. */
  static int id(int gid) {
    return gid & ID_BITS;
  }

  static int flips(int gid) {
    return gid >>> FIRST_FLIP_BIT;
  }

  Tile tile(int gid) {
    return tiles.computeIfAbsent(
        id(gid),
        id -> {
          Map.Entry<Integer, Tileset> holder = Objects.requireNonNull(byFirstId.floorEntry(id));
          return describe(holder.getValue(), id - holder.getKey());
        });
  }

  private static Tile describe(Tileset tileset, int index) {
    String id = String.valueOf(index);
    Map<String, TiledProperties.Property> properties = new TreeMap<>();
    Element old = tileset.oldProperties().get(id);
    if (old != null) {
      properties.putAll(TiledProperties.plain(old));
    }
    Element tile = tileset.tiles().get(id);
    String type = "";
    Optional<Cutout> own = Optional.empty();
    if (tile != null) {
      properties.putAll(TiledProperties.of(tile));
      type = tile.string("type", "class");
      Area part =
          new Area(tile.pixels("x"), tile.pixels("y"), tile.pixels("width"), tile.pixels("height"));
      own = image(tile).map(image -> new Cutout(image, part, 0, 0));
    }
    List<String> names = new ArrayList<>(List.of(type));
    names.addAll(TiledProperties.hints(properties));
    own.ifPresent(cutout -> names.add(Sources.stem(cutout.sheet().reference())));
    Naming naming = Naming.of(names, tileset.name() + " #" + id);
    Optional<Cutout> inSheet =
        tileset
            .firstOfSheet()
            .map(first -> new Cutout(first.sheet(), first.first(), first.spacing(), index));
    return new Tile(
        type, naming, properties, tileset.anchor(), tileset.size(), own.or(() -> inSheet));
  }

  /** That of a tileset or of a tile. XML has an element for it, and JSON has keys. */
  private static Optional<Cutout.Sheet> image(Element owner) {
    Optional<Element> element = owner.first("image");
    String reference = element.map(image -> image.string("source")).orElse(owner.string("image"));
    String clear = element.orElse(owner).string("trans", "transparentcolor").replace("#", "");
    return reference.isEmpty()
        ? Optional.empty()
        : Optional.of(new Cutout.Sheet(owner.file(), reference, clear));
  }

  private static Tileset read(Element tileset) {
    Map<String, Element> tiles = new HashMap<>();
    for (Element tile : tileset.all("tile", "tiles")) {
      if (tile.has("id")) {
        tiles.put(tile.string("id"), tile);
      } else {
        // Before Tiled 1.2, JSON had an object with the ids as its keys.
        tile.children().forEach(keyed -> tiles.put(keyed.tag(), keyed));
      }
    }
    Map<String, Element> oldProperties = new HashMap<>();
    tileset
        .all("tileproperties")
        .forEach(all -> all.children().forEach(keyed -> oldProperties.put(keyed.tag(), keyed)));
    int margin = tileset.pixels("margin");
    Area first =
        new Area(margin, margin, tileset.pixels("tilewidth"), tileset.pixels("tileheight"));
    return new Tileset(
        tileset.has("name") ? tileset.string("name") : Sources.stem(tileset.string("source")),
        tiles,
        oldProperties,
        anchor(tileset.string("objectalignment")),
        new Vec2(tileset.number("tilewidth", 0), tileset.number("tileheight", 0)),
        image(tileset).map(sheet -> new Cutout(sheet, first, tileset.pixels("spacing"), 0)));
  }

  private static Vec2 anchor(String alignment) {
    return switch (alignment) {
      case "topleft" -> new Vec2(0, 0);
      case "top" -> new Vec2(0.5, 0);
      case "topright" -> new Vec2(1, 0);
      case "left" -> new Vec2(0, 0.5);
      case "center" -> new Vec2(0.5, 0.5);
      case "right" -> new Vec2(1, 0.5);
      case "bottom" -> new Vec2(0.5, 1);
      case "bottomright" -> new Vec2(1, 1);
      default -> new Vec2(0, 1);
    };
  }
}
