package toybench.editors.importing.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import toybench.editors.importing.map.Box;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.map.Placed;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Remarks;
import toybench.editors.importing.map.Turn;
import toybench.engine.sim.Vec2;

/** Reads a Tiled map's objects, with what they have from templates and tiles. */
final class TiledObjects {
  private static final int ELLIPSE_CORNERS = 24;

  /** An object with its template's values filled in, and the tilesets that its tile is from. */
  private record Whole(Element element, Tilesets tilesets, String template) {}

  private record Template(Element object, Tilesets tilesets) {}

  /** An object's form and its points, in tiles. */
  private record Outline(Placed.Form form, List<Vec2> points) {}

  /** An object, and the offset of its layer in pixels. */
  record Entry(Element object, Vec2 offset) {}

  private final Sources sources;
  private final Tilesets tilesets;
  private final Remarks remarks;
  private final Vec2 tileSize;
  private final Map<String, Optional<Template>> templates = new HashMap<>();
  private final Map<String, Entry> byId = new HashMap<>();
  private final Map<String, Entry> byName = new HashMap<>();
  private final Set<Element> routes = Collections.newSetFromMap(new IdentityHashMap<>());

  /** It is given all the map's objects, since any may name another as its route. */
  TiledObjects(
      Sources sources, Tilesets tilesets, Remarks remarks, Vec2 tileSize, List<Entry> all) {
    this.sources = sources;
    this.tilesets = tilesets;
    this.remarks = remarks;
    this.tileSize = tileSize;
    for (Entry entry : all) {
      byId.put(entry.object().string("id"), entry);
      byName.put(entry.object().string("name"), entry);
    }
    for (Entry entry : all) {
      TiledProperties.of(entry.object())
          .forEach((name, property) ->
              routeOf(entry, name, property).ifPresent(route -> routes.add(route.object())));
    }
  }

  void read(Entry entry, LayerBuilder layer) {
    if (routes.contains(entry.object())) {
      return;
    }
    Whole whole = complete(entry.object());
    Element object = whole.element();
    int gid = (int) (long) object.number("gid", 0);
    Tilesets.Tile tile = whole.tilesets().tile(gid);
    Outline outline = outline(object, tile, gid, entry.offset());
    boolean line = outline.form() == Placed.Form.LINE;
    Box box = Box.around(line ? outline.points().subList(0, 1) : outline.points());
    List<Vec2> route = line ? steps(outline.points()) : List.of();
    Map<String, TiledProperties.Property> given = new TreeMap<>(tile.properties());
    given.putAll(TiledProperties.of(object));
    Map<String, String> properties = new TreeMap<>();
    for (Map.Entry<String, TiledProperties.Property> property : given.entrySet()) {
      Optional<Entry> linked = routeOf(entry, property.getKey(), property.getValue());
      if (linked.isPresent()) {
        route = routeAlong(linked.get(), box);
      } else {
        properties.put(property.getKey(), property.getValue().value());
      }
    }
    List<String> more = new ArrayList<>(tile.naming().hints());
    more.addAll(TiledProperties.hints(given));
    more.add(whole.template());
    object
        .first("text")
        .ifPresent(text -> {
          properties.put("text", text.has("text") ? text.string("text") : text.text());
          more.add("text");
        });
    sources.limits().object(object, outline.points().size() + route.size() + given.size());
    String type = object.string("type", "class");
    Naming naming =
        LayerBuilder.naming(
            type.isEmpty() ? tile.type() : type, object.string("name"), properties, more);
    if (!naming.isNamed() && Tilesets.id(gid) != 0) {
      naming = tile.naming();
    }
    int quarters = Math.floorMod(Math.round(object.number("rotation", 0) / 90), 4);
    layer.add(
        new Placed(
            layer.thing(naming.hiddenIf(object.isHidden()), tile.picture()),
            outline.form(),
            box,
            outline.points(),
            route,
            new Turn(Tilesets.flips(gid), quarters),
            properties));
  }

  /** The line, polygon or point that a property names as the way that an object goes. */
  private Optional<Entry> routeOf(Entry owner, String name, TiledProperties.Property property) {
    boolean aboutRoute = name.matches("(?i).{0,20}(path|route|patrol|waypoints?)|to|target|end");
    if (property.value().isEmpty() || !(aboutRoute || property.link())) {
      return Optional.empty();
    }
    return Optional.ofNullable((property.link() ? byId : byName).get(property.value()))
        .filter(other -> !other.equals(owner))
        .filter(other ->
            other.object().first("polyline", "polygon").isPresent()
                || (aboutRoute
                    && isPoint(other.object())
                    && other.object().string("type", "class").isEmpty()));
  }

  private List<Vec2> routeAlong(Entry guide, Box from) {
    List<Vec2> points = outline(guide.object(), tilesets.tile(0), 0, guide.offset()).points();
    if (points.size() > 1) {
      return steps(points);
    }
    // A point anywhere beside the object means a level move.
    Vec2 to = points.getFirst();
    return List.of(
        new Vec2(
            to.x() - from.middle().x(),
            to.y() >= from.top() && to.y() <= from.top() + from.height()
                ? 0
                : to.y() - from.middle().y()));
  }

  private static List<Vec2> steps(List<Vec2> points) {
    Vec2 first = points.getFirst();
    return points.stream()
        .skip(1)
        .map(point -> new Vec2(point.x() - first.x(), point.y() - first.y()))
        .toList();
  }

  private Whole complete(Element object) {
    String reference = object.string("template");
    if (reference.isEmpty()) {
      return new Whole(object, tilesets, "");
    }
    Optional<Template> template =
        templates.computeIfAbsent(reference, _ -> template(object, reference));
    if (template.isEmpty()) {
      remarks.add(Remark.Reason.NO_TEMPLATE, Naming.tidy(Sources.lastPart(reference)));
      return new Whole(object, tilesets, Sources.stem(reference));
    }
    Element base = template.get().object();
    Map<String, String> values = new HashMap<>(base.values());
    values.putAll(object.values());
    boolean reshaped = object.first("polyline", "polygon").isPresent();
    List<Element> children = new ArrayList<>(reshaped ? base.all("properties") : base.children());
    children.addAll(object.children());
    return new Whole(
        new Element(object.file(), object.line(), object.tag(), values, children, ""),
        object.has("gid") ? tilesets : template.get().tilesets(),
        Sources.stem(reference));
  }

  private Optional<Template> template(Element object, String reference) {
    return sources
        .named(object, reference)
        .flatMap(file ->
            file.first("object")
                .map(base -> new Template(base, new Tilesets(file, sources, remarks))));
  }

  private Outline outline(Element object, Tilesets.Tile tile, int gid, Vec2 offset) {
    Outline own = unturned(object, tile, gid);
    double angle = Math.toRadians(object.number("rotation", 0));
    double x = object.number("x", 0) + offset.x();
    double y = object.number("y", 0) + offset.y();
    List<Vec2> points = new ArrayList<>();
    for (Vec2 point : own.points()) {
      double across = point.x() * Math.cos(angle) - point.y() * Math.sin(angle);
      double down = point.x() * Math.sin(angle) + point.y() * Math.cos(angle);
      points.add(new Vec2((x + across) / tileSize.x(), (y + down) / tileSize.y()));
    }
    boolean slanted = own.form() == Placed.Form.AREA && object.number("rotation", 0) % 90 != 0;
    return new Outline(slanted ? Placed.Form.POLYGON : own.form(), points);
  }

  /** In pixels, from the object's place. */
  private Outline unturned(Element object, Tilesets.Tile tile, int gid) {
    double width = object.number("width", 0);
    double height = object.number("height", 0);
    if (Tilesets.id(gid) != 0) {
      Vec2 usual = tile.size().x() > 0 ? tile.size() : tileSize;
      double across = width > 0 ? width : usual.x();
      double down = height > 0 ? height : usual.y();
      return new Outline(
          Placed.Form.FIGURE,
          corners(-tile.anchor().x() * across, -tile.anchor().y() * down, across, down));
    }
    List<Vec2> line = points(object, "polyline");
    List<Vec2> polygon = points(object, "polygon");
    if (!line.isEmpty() || !polygon.isEmpty()) {
      return line.isEmpty()
          ? new Outline(Placed.Form.POLYGON, polygon)
          : new Outline(Placed.Form.LINE, line);
    }
    if (isPoint(object) || (width == 0 && height == 0)) {
      return new Outline(Placed.Form.POINT, List.of(new Vec2(0, 0)));
    }
    if (object.first("ellipse").isPresent() || object.string("ellipse").equals("true")) {
      return new Outline(
          Placed.Form.POLYGON,
          IntStream.range(0, ELLIPSE_CORNERS)
              .mapToDouble(corner -> 2 * Math.PI * corner / ELLIPSE_CORNERS)
              .mapToObj(
                  a -> new Vec2(width * (1 + Math.cos(a)) / 2, height * (1 + Math.sin(a)) / 2))
              .toList());
    }
    return new Outline(Placed.Form.AREA, corners(0, 0, width, height));
  }

  private static boolean isPoint(Element object) {
    return object.first("point").isPresent() || object.string("point").equals("true");
  }

  private static List<Vec2> corners(double left, double top, double width, double height) {
    return List.of(
        new Vec2(left, top),
        new Vec2(left + width, top),
        new Vec2(left + width, top + height),
        new Vec2(left, top + height));
  }

  /** XML lists them in one attribute, and JSON as objects. */
  private static List<Vec2> points(Element object, String tag) {
    List<Vec2> points = new ArrayList<>();
    for (Element part : object.all(tag)) {
      if (part.has("x")) {
        points.add(new Vec2(part.number("x", 0), part.number("y", 0)));
      } else {
        Arrays.stream(part.string("points").split("\\s+"))
            .filter(pair -> !pair.isEmpty())
            .forEach(pair -> points.add(part.pair("points", pair)));
      }
    }
    return points;
  }
}
