package toybench.editors.importing.convert;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.editors.importing.map.Box;
import toybench.editors.importing.map.ForeignMap;
import toybench.editors.importing.map.Layer;
import toybench.editors.importing.map.Patch;
import toybench.editors.importing.map.Placed;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Remarks;
import toybench.editors.importing.map.Thing;
import toybench.engine.content.Content;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Handle;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;

/**
 * One run of a mapping over a map: ground first, then other tiles, then entities, then the ends.
 */
final class Conversion {
  private static final int MOST_ENTITIES = 2000;

  /** Room for a floor, a start and a goal. */
  private static final int SHORTEST_SIDE = 3;

  private static final String NAME = "name";

  private final ForeignMap map;
  private final Mapping mapping;
  private final TileFormat format;
  private final Content content;
  private final Remarks remarks = new Remarks();
  private final List<Entity> made = new ArrayList<>();
  private final Palette palette;
  private final TileLevel template;
  private final Draft draft;
  private final Footprints footprints;
  private final Entities entities;
  private final Ends ends;

  Conversion(ForeignMap map, Mapping mapping, TileFormat format, Content content) {
    this.map = map;
    this.mapping = mapping;
    this.format = format;
    this.content = content;
    palette = new Palette(format.palette(content));
    template = format.templates().firstEntry().getValue();
    draft =
        new Draft(
            Math.max(SHORTEST_SIDE, map.frame().width()),
            Math.max(SHORTEST_SIDE, map.frame().height()),
            palette);
    footprints = new Footprints(map.frame(), draft);
    entities = new Entities(template, content, draft, footprints, remarks);
    ends = new Ends(format, draft, palette, remarks);
  }

  Imported run() {
    map.remarks().forEach(remarks::add);
    List<Imported.Mapped> mapped = account();
    // A collision layer often lies over the art, and would wipe out its spikes.
    map.layers().forEach(layer -> paint(layer, true));
    map.layers().forEach(layer -> paint(layer, false));
    map.layers().forEach(this::populate);
    ends.place(made);
    TileLevel level = new Repairs(content, palette, draft, remarks).mend(level());
    List<Finding> faults = format.review(content, level).stream().filter(Finding::fatal).toList();
    return new Imported(level, mapped, remarks.toList(), faults);
  }

  private List<Imported.Mapped> account() {
    Map<Imported.Mapped, Integer> counts = new LinkedHashMap<>();
    for (Layer layer : map.layers()) {
      for (Thing thing : layer.things()) {
        String subject = subject(layer, thing);
        if (mapping.outcome(thing) instanceof Choice.As(Swatch swatch)) {
          counts.merge(new Imported.Mapped(subject, swatch, 0), thing.count(), Integer::sum);
        } else if (mapping.outcome(thing) instanceof Choice.LeaveOut(Remark.Reason reason)) {
          remarks.add(new Remark(reason, subject, thing.count(), ""));
        }
      }
    }
    List<Imported.Mapped> mapped = new ArrayList<>();
    counts.forEach(
        (key, count) -> mapped.add(new Imported.Mapped(key.subject(), key.swatch(), count)));
    return mapped;
  }

  /** Things that follow their layer go by its name, but for objects that have their own. */
  private String subject(Layer layer, Thing thing) {
    boolean follows = mapping.of(thing) instanceof Choice.AsLayer;
    boolean named =
        thing.naming().isNamed()
            && (layer.sort() == Layer.Sort.OBJECTS || layer.sort() == Layer.Sort.VALUES);
    String label = thing.naming().label();
    return (follows && !named) || label.isEmpty() ? layer.name() : layer.name() + ": " + label;
  }

  private void paint(Layer layer, boolean ground) {
    List<String> subjects = layer.things().stream().map(thing -> subject(layer, thing)).toList();
    Swatch.@Nullable OfTile[] tiles = new Swatch.OfTile[subjects.size()];
    for (Thing thing : layer.things()) {
      if (mapping.outcome(thing) instanceof Choice.As(Swatch.OfTile tile)
          && (tile.role() == Swatch.Role.SOLID) == ground) {
        tiles[thing.index()] = tile;
      }
    }
    for (Patch patch : layer.patches()) {
      patch.forEach((x, y, thing, turn) -> {
        Swatch.OfTile tile = tiles[thing];
        if (tile != null) {
          put(palette.turned(tile, turn), inLevel(x, y), subjects.get(thing));
        }
      });
    }
    for (Placed object : layer.objects()) {
      Swatch.OfTile tile = tiles[object.thing()];
      if (tile != null) {
        paint(object, palette.turned(tile, object.turn()), subjects.get(object.thing()));
      }
    }
  }

  private void paint(Placed object, Swatch.OfTile tile, String subject) {
    object.properties().forEach((name, value) -> entities.unused(name, value, subject));
    if (Palette.isMarker(tile)) {
      put(tile, footprints.foot(object), subject);
    } else if (tile.role() == Swatch.Role.PICKUP && object.form() == Placed.Form.FIGURE) {
      put(tile, footprints.middle(object), subject);
    } else {
      if (Box.around(object.outline()).tiles().within(map.frame()).isEmpty()) {
        remarks.add(Remark.Reason.OUTSIDE, subject);
      }
      footprints.filled(object).forEach(cell -> put(tile, cell, subject));
    }
  }

  private void put(Swatch.OfTile tile, Cell cell, String subject) {
    if (tile.role().unique()) {
      ends.wish(tile.role(), cell, subject);
    } else if (!draft.bounds().contains(cell)) {
      remarks.add(Remark.Reason.OUTSIDE, subject);
    } else if (tile.role() == Swatch.Role.PICKUP && draft.isSolid(cell)) {
      remarks.add(Remark.Reason.BURIED, subject);
    } else {
      draft.set(tile.layer(), cell, tile.symbol());
    }
  }

  private void populate(Layer layer) {
    Map<Integer, Imported.Mapped> groups = new HashMap<>();
    for (Thing thing : layer.things()) {
      if (mapping.outcome(thing) instanceof Choice.As(Swatch.OfEntity swatch)) {
        groups.put(thing.index(), new Imported.Mapped(subject(layer, thing), swatch, 0));
      }
    }
    Map<Imported.Mapped, BitSet> cells = new LinkedHashMap<>();
    for (Patch patch : groups.isEmpty() ? List.<Patch>of() : layer.patches()) {
      patch.forEach((x, y, thing, _) -> {
        Imported.Mapped group = groups.get(thing);
        if (group != null && draft.bounds().contains(inLevel(x, y))) {
          cells.computeIfAbsent(group, _ -> new BitSet()).set(draft.index(inLevel(x, y)));
        }
      });
    }
    cells.forEach((group, set) -> join(set, (Swatch.OfEntity) group.swatch(), group.subject()));
    for (Placed object : layer.objects()) {
      Imported.Mapped group = groups.get(object.thing());
      if (group != null) {
        add(
            entities.of((Swatch.OfEntity) group.swatch(), object, group.subject()),
            group.subject());
      }
    }
  }

  /** Tiles that touch make one entity, if it has a size: three door tiles are one door. */
  private void join(BitSet cells, Swatch.OfEntity swatch, String subject) {
    Optional<Handle.Size> size = swatch.fresh().kind().handle(Handle.Size.class);
    boolean wide = size.map(Handle.Size::widthKey).isPresent();
    for (Area area :
        footprints.rectangles(cells, wide, size.isPresent(), MOST_ENTITIES - made.size())) {
      add(entities.of(swatch, area, subject), subject);
    }
    if (!cells.isEmpty()) {
      remarks.add(new Remark(Remark.Reason.TOO_MANY, subject, cells.cardinality(), ""));
    }
  }

  private void add(Entity entity, String subject) {
    if (!entity.body().overlaps(draft.bounds())) {
      remarks.add(Remark.Reason.OUTSIDE, subject);
    } else if (made.size() == MOST_ENTITIES) {
      remarks.add(Remark.Reason.TOO_MANY, subject);
    } else if (entity.kind().single()
        && made.stream().anyMatch(other -> other.kind().equals(entity.kind()))) {
      remarks.add(Remark.Reason.SPARE, subject);
    } else {
      made.add(entity.keptIn(draft.bounds()));
    }
  }

  private Cell inLevel(int x, int y) {
    return new Cell(x - map.frame().x(), y - map.frame().y());
  }

  private TileLevel level() {
    ObjectNode settings = template.settings().deepCopy();
    if (settings.path(NAME).isObject()) {
      settings.putObject(NAME).put("en", map.name().replace('_', ' '));
    }
    made.sort(
        Comparator.<Entity>comparingInt(entity -> format.entityKinds().indexOf(entity.kind()))
            .thenComparingInt(entity -> entity.place().x()));
    List<Grid> grids = IntStream.range(0, format.layers().size()).mapToObj(draft::grid).toList();
    return new TileLevel(
        format, settings, draft.bounds().width(), draft.bounds().height(), grids, made);
  }
}
