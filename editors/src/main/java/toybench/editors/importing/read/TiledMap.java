package toybench.editors.importing.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import toybench.editors.importing.map.Box;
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
import toybench.engine.tiles.Cell;

/** Reads a Tiled map, from XML or JSON. */
final class TiledMap {
  /** An infinite map has no top edge, so the player gets this many rows over its highest tile. */
  private static final int SKY = 4;

  private static final int FARTHEST_CHUNK = 10_000_000;

  /** A layer that is not a group, with what its groups hand down. The offset is in pixels. */
  private record Leaf(Element element, List<String> names, Vec2 offset, boolean hidden) {
    String type() {
      return element.tag().equals("layers") ? element.string("type") : element.tag();
    }

    List<TiledObjects.Entry> objects() {
      return element.all("object", "objects").stream()
          .map(object -> new TiledObjects.Entry(object, offset))
          .toList();
    }
  }

  private final Element map;
  private final Sources sources;
  private final Remarks remarks = new Remarks();
  private final Vec2 tileSize;
  private final Tilesets tilesets;

  TiledMap(Element map, Sources sources) {
    this.map = map;
    this.sources = sources;
    String orientation = map.string("orientation");
    if (!orientation.isEmpty() && !orientation.equals("orthogonal")) {
      throw map.refusalOfFile(
          "this map is "
              + Naming.tidy(orientation)
              + "; only an orthogonal map can become a level");
    }
    int across = map.whole("tilewidth", 1, Limits.TILE_PIXELS);
    int down = map.whole("tileheight", 1, Limits.TILE_PIXELS);
    if (across != down) {
      remarks.add(Remark.Reason.NOT_SQUARE, across + " × " + down);
    }
    tileSize = new Vec2(across, down);
    tilesets = new Tilesets(map, sources, remarks);
  }

  ForeignMap read(String name) {
    List<Leaf> leaves = new ArrayList<>();
    collect(new Leaf(map, List.of(), new Vec2(0, 0), false), leaves);
    List<TiledObjects.Entry> all =
        leaves.stream().flatMap(leaf -> leaf.objects().stream()).toList();
    TiledObjects objects = new TiledObjects(sources, tilesets, remarks, tileSize, all);
    List<Layer> layers = new ArrayList<>();
    for (Leaf leaf : leaves) {
      LayerBuilder layer = new LayerBuilder();
      switch (leaf.type()) {
        case "layer", "tilelayer" -> {
          tiles(leaf, layer);
          layer.addTo(layers, leaf.names(), Layer.Sort.TILES, leaf.hidden());
        }
        case "objectgroup" -> {
          leaf.objects().forEach(object -> objects.read(object, layer));
          layer.addTo(layers, leaf.names(), Layer.Sort.OBJECTS, leaf.hidden());
        }
        default -> remarks.add(Remark.Reason.PICTURE, Naming.tidy(leaf.names().getFirst()));
      }
    }
    boolean infinite = List.of("1", "true").contains(map.string("infinite"));
    Area frame =
        infinite
            ? around(layers)
            : new Area(
                0, 0, map.whole("width", 1, Limits.SIDE), map.whole("height", 1, Limits.SIDE));
    return new ForeignMap(name, frame, layers, remarks.toList());
  }

  private void collect(Leaf group, List<Leaf> leaves) {
    for (Element child :
        group.element().all("layer", "objectgroup", "imagelayer", "group", "layers")) {
      sources.limits().layer(child);
      List<String> names = new ArrayList<>(List.of(child.string("name"), child.string("class")));
      names.addAll(TiledProperties.hints(TiledProperties.of(child)));
      names.addAll(group.names());
      Vec2 offset =
          new Vec2(
              group.offset().x() + child.number("offsetx", 0),
              group.offset().y() + child.number("offsety", 0));
      Leaf leaf = new Leaf(child, names, offset, group.hidden() || child.isHidden());
      if (leaf.type().equals("group")) {
        collect(leaf, leaves);
      } else {
        leaves.add(leaf);
      }
    }
  }

  private void tiles(Leaf leaf, LayerBuilder layer) {
    Element data = leaf.element().first("data").orElse(leaf.element());
    Area shift =
        new Box(leaf.offset().x() / tileSize.x(), leaf.offset().y() / tileSize.y(), 1, 1).tiles();
    if (leaf.offset().x() % tileSize.x() != 0 || leaf.offset().y() % tileSize.y() != 0) {
      remarks.add(Remark.Reason.OFF_GRID, Naming.tidy(leaf.names().getFirst()));
    }
    List<Element> chunks = data.all("chunk", "chunks");
    for (Element chunk : chunks) {
      int x = shift.x() + chunk.whole("x", -FARTHEST_CHUNK, FARTHEST_CHUNK);
      int y = shift.y() + chunk.whole("y", -FARTHEST_CHUNK, FARTHEST_CHUNK);
      patch(data, chunk, sized(chunk, x, y), layer);
    }
    if (chunks.isEmpty() && !cellText(data).isEmpty()) {
      Element size = leaf.element().has("width") ? leaf.element() : map;
      patch(data, data, sized(size, shift.x(), shift.y()), layer);
    }
  }

  private Area sized(Element size, int x, int y) {
    Area area =
        new Area(x, y, size.whole("width", 1, Limits.SIDE), size.whole("height", 1, Limits.SIDE));
    sources.limits().cells(size, (long) area.width() * area.height());
    return area;
  }

  private void patch(Element data, Element cells, Area area, LayerBuilder layer) {
    int count = area.width() * area.height();
    int[] gids =
        switch (data.string("encoding")) {
          case "", "csv" -> CellData.fromCsv(cells, cellText(cells), count);
          case "base64" ->
              CellData.fromBase64(cells, cellText(cells), data.string("compression"), count);
          default ->
              throw data.refusal(
                  "encoding",
                  "found \"" + Naming.tidy(data.string("encoding")) + "\"; allowed: csv, base64");
        };
    Patch patch = layer.patch(area);
    Map<Integer, Integer> things = new HashMap<>();
    for (int cell = 0; cell < count; cell++) {
      if (Tilesets.id(gids[cell]) != 0) {
        int thing = things.computeIfAbsent(Tilesets.id(gids[cell]), id -> thing(cells, id, layer));
        patch.set(cell, thing, new Turn(Tilesets.flips(gids[cell]), 0));
      }
    }
  }

  private int thing(Element where, int id, LayerBuilder layer) {
    Tilesets.Tile tile = tilesets.tile(id);
    int thing = layer.thing(tile.naming(), tile.picture());
    sources.limits().sorts(where, thing + 1);
    return thing;
  }

  private static String cellText(Element cells) {
    return cells.has("data") ? cells.string("data") : cells.text();
  }

  private static Area around(List<Layer> layers) {
    IntSummaryStatistics columns = new IntSummaryStatistics();
    IntSummaryStatistics rows = new IntSummaryStatistics();
    for (Layer layer : layers) {
      layer
          .patches()
          .forEach(patch ->
              patch.forEach((x, y, _, _) -> {
                columns.accept(x);
                rows.accept(y);
              }));
      for (Placed object : layer.objects()) {
        Area tiles = Box.around(object.outline()).tiles();
        IntStream.of(tiles.x(), tiles.right() - 1).forEach(columns);
        IntStream.of(tiles.y(), tiles.bottom() - 1).forEach(rows);
      }
    }
    return layers.isEmpty()
        ? new Area(0, 0, 1, 1)
        : Area.between(
            new Cell(columns.getMin(), rows.getMin() - SKY),
            new Cell(columns.getMax(), rows.getMax()));
  }
}
