package toybench.editors.importing.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import toybench.editors.importing.map.Box;
import toybench.editors.importing.map.Cutout;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Layer;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.map.Patch;
import toybench.editors.importing.map.Placed;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Remarks;
import toybench.editors.importing.map.Turn;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;

/** Reads one LDtk level. Layers on other grids are redrawn on that of its main layer. */
final class LdtkLevel {
  private static final int FLIP_X = 1;
  private static final int FLIP_Y = 2;

  private final Element level;
  private final Optional<Element> definitions;
  private final Limits limits;
  private final Remarks remarks;
  private final double grid;
  private final Area frame;

  /** Without the project's definitions, values and tiles have only their numbers. */
  LdtkLevel(Element level, Optional<Element> definitions, Limits limits, Remarks remarks) {
    this.level = level;
    this.definitions = definitions;
    this.limits = limits;
    this.remarks = remarks;
    grid =
        level.all("layerInstances").stream()
            .max(
                Comparator.comparing((Element layer) -> layer.string("__type").equals("IntGrid"))
                    .thenComparingLong(LdtkLevel::filling))
            .map(LdtkLevel::gridOf)
            .orElseThrow(() -> level.refusal("layerInstances", "this level has no layers"));
    frame = new Area(0, 0, tilesIn("pxWid"), tilesIn("pxHei"));
  }

  ForeignMap read(String name) {
    if (!level.string("bgRelPath").isEmpty()) {
      remarks.add(Remark.Reason.PICTURE, Naming.tidy(Sources.lastPart(level.string("bgRelPath"))));
    }
    List<Layer> layers = new ArrayList<>();
    // LDtk lists the topmost first.
    for (Element instance : level.all("layerInstances").reversed()) {
      limits.layer(instance);
      LayerBuilder layer = new LayerBuilder();
      Layer.Sort sort =
          switch (instance.string("__type")) {
            case "IntGrid" -> Layer.Sort.VALUES;
            case "Entities" -> Layer.Sort.OBJECTS;
            case "AutoLayer" -> Layer.Sort.DERIVED;
            default -> Layer.Sort.TILES;
          };
      switch (sort) {
        case VALUES -> values(instance, layer);
        case OBJECTS ->
            instance.all("entityInstances").forEach(each -> entity(instance, each, layer));
        case TILES, DERIVED -> tiles(instance, layer);
      }
      layer.addTo(layers, List.of(instance.string("__identifier")), sort, instance.isHidden());
    }
    return new ForeignMap(name, frame, layers, remarks.toList());
  }

  private void values(Element instance, LayerBuilder layer) {
    Map<Integer, String> names = new HashMap<>();
    List<Element> defined =
        definition("layers", instance.string("layerDefUid"))
            .map(found -> found.all("intGridValues"))
            .orElse(List.of());
    for (int index = 0; index < defined.size(); index++) {
      Element value = defined.get(index);
      names.put((int) value.number("value", index + 1), value.string("identifier"));
    }
    int columns = instance.whole("__cWid", 1, Limits.SIDE);
    int[] cells = cells(instance, (long) columns * instance.whole("__cHei", 1, Limits.SIDE));
    Canvas canvas = new Canvas(instance, layer);
    Map<Integer, Integer> things = new HashMap<>();
    int side = gridOf(instance);
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] != 0) {
        int thing =
            things.computeIfAbsent(
                cells[cell],
                value ->
                    layer.thing(Naming.of(List.of(names.getOrDefault(value, "")), "#" + value)));
        limits.sorts(instance, things.size());
        int row = cell / columns;
        canvas.draw(
            new Vec2((double) (cell % columns) * side, (double) row * side), thing, Turn.NONE);
      }
    }
  }

  private int[] cells(Element instance, long count) {
    limits.cells(instance, count);
    if (instance.has("intGridCsv")) {
      return CellData.fromCsv(instance, instance.string("intGridCsv"), (int) count);
    }
    // Before LDtk 0.8 the cells were listed one by one, and values counted from 0.
    int[] cells = new int[(int) count];
    for (Element cell : instance.all("intGrid")) {
      cells[cell.whole("coordId", 0, cells.length - 1)] = (int) cell.number("v", 0) + 1;
    }
    return cells;
  }

  private void tiles(Element instance, LayerBuilder layer) {
    Optional<Element> tileset = definition("tilesets", instance.string("__tilesetDefUid"));
    Map<String, List<String>> names = new HashMap<>();
    for (Element tag : tileset.map(found -> found.all("enumTags")).orElse(List.of())) {
      for (String id : tag.string("tileIds").split(",", -1)) {
        names.computeIfAbsent(id, _ -> new ArrayList<>()).add(tag.string("enumValueId"));
      }
    }
    for (Element data : tileset.map(found -> found.all("customData")).orElse(List.of())) {
      names.computeIfAbsent(data.string("tileId"), _ -> new ArrayList<>()).add(data.string("data"));
    }
    Canvas canvas = new Canvas(instance, layer);
    Map<String, Integer> things = new HashMap<>();
    for (Element tile : instance.all("gridTiles", "autoLayerTiles")) {
      int thing =
          things.computeIfAbsent(
              tile.string("t"),
              id ->
                  layer.thing(
                      Naming.of(names.getOrDefault(id, List.of()), "#" + id),
                      tileset.flatMap(found -> tilePicture(found, tile))));
      limits.sorts(instance, things.size());
      int bits = (int) tile.number("f", 0);
      int flips =
          ((bits & FLIP_X) == 0 ? 0 : Turn.MIRROR_X) | ((bits & FLIP_Y) == 0 ? 0 : Turn.MIRROR_Y);
      canvas.draw(tile.pair("px"), thing, new Turn(flips, 0));
    }
  }

  private void entity(Element instance, Element entity, LayerBuilder layer) {
    int side = gridOf(instance);
    Vec2 place = entity.pair("px");
    Vec2 pivot = entity.pair("__pivot");
    double width = entity.number("width", side);
    double height = entity.number("height", side);
    Box box =
        inTiles(
            instance,
            new Vec2(place.x() - pivot.x() * width, place.y() - pivot.y() * height),
            width,
            height);
    // A point is the cell that the entity's own cell goes to.
    Vec2 own =
        entity.has("__grid")
            ? entity.pair("__grid")
            : new Vec2(Math.floor(place.x() / side), Math.floor(place.y() / side));
    List<Vec2> route = new ArrayList<>();
    Map<String, String> properties = new TreeMap<>();
    for (Element field : entity.all("fieldInstances")) {
      for (Element point : field.all("__value")) {
        if (point.has("cx")) {
          route.add(
              new Vec2(
                  (point.number("cx", 0) - own.x()) * side / grid,
                  (point.number("cy", 0) - own.y()) * side / grid));
        } else {
          properties.put(field.string("__identifier"), "");
        }
      }
      if (!field.string("__value").isEmpty()) {
        properties.put(field.string("__identifier"), field.string("__value"));
      }
    }
    limits.object(entity, route.size() + properties.size());
    Naming naming =
        LayerBuilder.naming(
            entity.string("__identifier"), "", properties, List.of(entity.string("__tags")));
    layer.add(
        new Placed(
            layer.thing(naming, entity.first("__tile").flatMap(this::entityPicture)),
            Placed.Form.FIGURE,
            box,
            List.of(box.middle()),
            route,
            Turn.NONE,
            properties));
  }

  private static Optional<Cutout> tilePicture(Element tileset, Element tile) {
    String[] corner = tile.string("src").split(",", 3);
    if (corner.length != 2) {
      return Optional.empty();
    }
    int side = tileset.pixels("tileGridSize");
    return cutout(
        tileset, new Area(Element.pixelsIn(corner[0]), Element.pixelsIn(corner[1]), side, side));
  }

  private Optional<Cutout> entityPicture(Element tile) {
    Area part = new Area(tile.pixels("x"), tile.pixels("y"), tile.pixels("w"), tile.pixels("h"));
    return definition("tilesets", tile.string("tilesetUid")).flatMap(found -> cutout(found, part));
  }

  private static Optional<Cutout> cutout(Element tileset, Area part) {
    Cutout.Sheet sheet = new Cutout.Sheet(tileset.file(), tileset.string("relPath"), "");
    return part.isEmpty() ? Optional.empty() : Optional.of(new Cutout(sheet, part, 0, 0));
  }

  private Box inTiles(Element instance, Vec2 corner, double width, double height) {
    return new Box(
        (corner.x() + offset(instance, "X")) / grid,
        (corner.y() + offset(instance, "Y")) / grid,
        width / grid,
        height / grid);
  }

  private static double offset(Element instance, String axis) {
    return instance.number("__pxTotalOffset" + axis, instance.number("pxOffset" + axis, 0));
  }

  private Optional<Element> definition(String list, String uid) {
    return definitions.stream()
        .flatMap(all -> all.all(list).stream())
        .filter(each -> each.string("uid").equals(uid))
        .findFirst();
  }

  private int tilesIn(String key) {
    return (int) Math.ceil(level.whole(key, 1, Integer.MAX_VALUE) / grid);
  }

  private static int gridOf(Element instance) {
    return instance.whole("__gridSize", 1, Limits.TILE_PIXELS);
  }

  /** Roughly how many cells a designer filled in. */
  private static long filling(Element instance) {
    return instance.all("gridTiles", "intGrid").size()
        + instance.string("intGridCsv").chars().filter(digit -> digit > '0').count();
  }

  /** Draws a layer's cells on the level's grid. */
  private final class Canvas {
    private final Element instance;
    private final Patch patch;
    private final int side;
    private final Vec2 offset;

    Canvas(Element instance, LayerBuilder layer) {
      this.instance = instance;
      limits.cells(instance, (long) frame.width() * frame.height());
      patch = layer.patch(frame);
      side = gridOf(instance);
      offset = new Vec2(offset(instance, "X"), offset(instance, "Y"));
      if (filling(instance) > 0
          && (side != grid || offset.x() % grid != 0 || offset.y() % grid != 0)) {
        remarks.add(Remark.Reason.OFF_GRID, Naming.tidy(instance.string("__identifier")));
      }
    }

    void draw(Vec2 corner, int thing, Turn turn) {
      Area area =
          new Box(
                  (corner.x() + offset.x()) / grid,
                  (corner.y() + offset.y()) / grid,
                  side / grid,
                  side / grid)
              .tiles()
              .within(frame);
      if (side > grid) {
        limits.cells(instance, (long) area.width() * area.height());
      }
      for (int y = area.y(); y < area.bottom(); y++) {
        for (int x = area.x(); x < area.right(); x++) {
          patch.set(y * frame.width() + x, thing, turn);
        }
      }
    }
  }
}
