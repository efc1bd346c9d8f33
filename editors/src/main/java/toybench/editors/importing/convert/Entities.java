package toybench.editors.importing.convert;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import toybench.editors.importing.map.Box;
import toybench.editors.importing.map.Naming;
import toybench.editors.importing.map.Placed;
import toybench.editors.importing.map.Remark;
import toybench.editors.importing.map.Remarks;
import toybench.engine.content.Content;
import toybench.engine.json.Decimals;
import toybench.engine.json.Json;
import toybench.engine.json.Shape;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.EntityKind;
import toybench.engine.tiles.Handle;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;

/** Makes the game's entities from objects, and sets their values from the objects' properties. */
final class Entities {
  private static final Set<String> OTHER_WORDS_FOR_A_TAG = Set.of("cost", "coin");
  private static final Pattern COLOUR = Pattern.compile("#(?:\\p{XDigit}{2})?(\\p{XDigit}{6})");

  /** An area at least this wide is the stretch that a patrol walks. */
  private static final int NARROWEST_BEAT = 3;

  private final TileLevel blank;
  private final Content content;
  private final Draft draft;
  private final Footprints footprints;
  private final Remarks remarks;

  Entities(TileLevel blank, Content content, Draft draft, Footprints footprints, Remarks remarks) {
    this.blank = blank;
    this.content = content;
    this.draft = draft;
    this.footprints = footprints;
    this.remarks = remarks;
  }

  /** From tiles that fill an area. */
  Entity of(Swatch.OfEntity swatch, Area area, String subject) {
    return unpriced(
        onItsFloor(sized(swatch.fresh(), area, subject).placedAt(area.corner())),
        Set.of(),
        subject);
  }

  Entity of(Swatch.OfEntity swatch, Placed object, String subject) {
    Entity entity = placed(swatch.fresh(), object, subject);
    List<Cell> route = new ArrayList<>(List.of(entity.place()));
    for (Vec2 step : object.route()) {
      Box to = new Box(entity.place().x() + step.x(), entity.place().y() + step.y(), 1, 1);
      route.add(to.tiles().corner());
    }
    if (route.size() > 1 && has(entity, Handle.Path.class)) {
      entity = entity.withPath(route);
    } else if (route.size() > 1 && has(entity, Handle.Target.class)) {
      // A patrol goes there and back, so of a longer route it keeps the far end.
      Cell from = entity.place();
      entity =
          entity.withTarget(
              Collections.max(
                  route,
                  Comparator.comparingDouble(
                      cell -> Math.hypot(cell.x() - from.x(), cell.y() - from.y()))));
    }
    for (Map.Entry<String, String> property : object.properties().entrySet()) {
      entity = withProperty(entity, property.getKey(), property.getValue(), subject);
    }
    return unpriced(entity, object.properties().keySet(), subject);
  }

  /** A price that the map does not name is the lowest, or it might bar the way for good. */
  private Entity unpriced(Entity entity, Set<String> given, String subject) {
    Optional<String> tag = entity.kind().handle(Handle.Tag.class).map(Handle.Tag::key);
    if (tag.isEmpty()
        || given.stream()
            .anyMatch(name -> fieldNamed(entity.kind(), name).map(Shape.Field::name).equals(tag))) {
      return entity;
    }
    double least = range(entity, tag.get()).min();
    remarks.add(Remark.Reason.UNPRICED, subject, tag.get() + " = " + Decimals.format(least));
    return withNumber(entity, tag.get(), least, subject);
  }

  private Shape.Numeric range(Entity entity, String key) {
    return (Shape.Numeric) blank.shapeOf(entity.kind()).field(key).shape();
  }

  private Entity placed(Entity fresh, Placed object, String subject) {
    Area area = footprints.area(object);
    Cell foot = footprints.foot(object);
    boolean hasSize = object.box().width() > 0 || object.box().height() > 0;
    Optional<Handle.Size> size = fresh.kind().handle(Handle.Size.class);
    if (size.isPresent() && hasSize) {
      return sized(fresh, area, subject).placedAt(area.corner());
    }
    if (size.isPresent()) {
      boolean standing = size.get().widthKey() == null || draft.isSolid(foot.moved(0, 1));
      int top =
          standing && object.route().isEmpty() ? foot.y() - fresh.body().height() + 1 : foot.y();
      return fresh.placedAt(new Cell(foot.x(), foot.y() < 0 ? foot.y() : Math.max(0, top)));
    }
    Optional<Handle.Radius> radius = fresh.kind().handle(Handle.Radius.class);
    if (radius.isPresent()) {
      double reach = Math.max(area.width(), area.height()) / 2.0;
      boolean drawn = object.form() != Placed.Form.FIGURE && reach > 1;
      return (drawn ? withNumber(fresh, radius.get().key(), reach, subject) : fresh)
          .placedAt(footprints.middle(object));
    }
    if (fresh.target().isPresent()
        && object.form() == Placed.Form.AREA
        && area.width() >= NARROWEST_BEAT) {
      return fresh
          .placedAt(new Cell(area.x(), foot.y()))
          .withTarget(new Cell(area.right() - 1, foot.y()));
    }
    return onItsFloor(fresh.placedAt(foot));
  }

  /** A patrol that the map gives no route stops at a wall, and at the end of its floor. */
  private Entity onItsFloor(Entity entity) {
    Cell from = entity.place();
    Cell to = entity.target().orElse(from);
    if (to.y() != from.y() || to.x() == from.x()) {
      return entity;
    }
    Cell ahead = walk(from, to.x() - from.x());
    Cell back = walk(from, from.x() - to.x());
    return entity.withTarget(
        Math.abs(back.x() - from.x()) > Math.abs(ahead.x() - from.x()) ? back : ahead);
  }

  private Cell walk(Cell from, int tiles) {
    boolean grounded = !draft.isOpen(from.moved(0, 1));
    Cell at = from;
    for (int step = 0; step < Math.abs(tiles); step++) {
      Cell next = at.moved(Integer.signum(tiles), 0);
      if (!draft.isOpen(next) || (grounded && draft.isOpen(next.moved(0, 1)))) {
        break;
      }
      at = next;
    }
    return at;
  }

  private Entity sized(Entity entity, Area area, String subject) {
    return entity
        .kind()
        .handle(Handle.Size.class)
        .map(size -> {
          Entity tall = withNumber(entity, size.heightKey(), area.height(), subject);
          String widthKey = size.widthKey();
          return widthKey == null ? tall : withNumber(tall, widthKey, area.width(), subject);
        })
        .orElse(entity);
  }

  private Entity withProperty(Entity entity, String name, String value, String subject) {
    Optional<Shape.Field> field = fieldNamed(entity.kind(), name);
    if (field.isEmpty()) {
      unused(name, value, subject);
      return entity;
    }
    String key = field.get().name();
    String text = value.strip();
    Optional<Entity> changed =
        field.get().shape() instanceof Shape.Numeric
            ? number(text).map(number -> withNumber(entity, key, number, subject))
            : json(entity, field.get(), text).map(json -> entity.with(key, json));
    if (changed.isEmpty() && !subject.contains(text)) {
      remarks.add(Remark.Reason.BAD_VALUE, subject, Naming.tidy(name + " = " + text));
    }
    return changed.orElse(entity);
  }

  /** Says that a property is lost, unless it went into its object's name. */
  void unused(String name, String value, String subject) {
    if (value.isEmpty() || !name.matches("(?i).*(kind|type)") || !subject.contains(value)) {
      remarks.add(Remark.Reason.PROPERTY, subject, Naming.tidy(name));
    }
  }

  private Optional<Shape.Field> fieldNamed(EntityKind kind, String name) {
    String wanted = plain(Naming.tidy(name));
    String key =
        kind.handle(Handle.Tag.class)
            .filter(_ -> OTHER_WORDS_FOR_A_TAG.contains(wanted))
            .map(tag -> plain(tag.key()))
            .orElse(wanted);
    return blank.shapeOf(kind).fields().stream()
        .filter(field -> plain(field.name()).equals(key))
        .findFirst();
  }

  private Optional<JsonNode> json(Entity entity, Shape.Field field, String text) {
    return switch (field.shape()) {
      case Shape.Flag _ ->
          among(List.of("true", "false"), text)
              .map(flag -> BooleanNode.valueOf(flag.equals("true")));
      case Shape.Choice(List<String> values) -> among(values, text).map(TextNode::valueOf);
      case Shape.Entries(Shape.Words _) -> Optional.of(Json.object().put("en", text));
      case Shape.Words _ -> text(entity, field.name(), text).map(TextNode::valueOf);
      default -> Optional.empty();
    };
  }

  private Optional<String> text(Entity entity, String key, String text) {
    if (COLOUR.matcher(entity.values().path(key).asText()).matches()) {
      // Tiled writes the opacity first.
      return COLOUR.matcher(text).results().findFirst().map(colour -> "#" + colour.group(1));
    }
    List<String> allowed = blank.format().choices(content, entity.kind(), key);
    return allowed.isEmpty() ? Optional.of(text) : among(allowed, text);
  }

  private Entity withNumber(Entity entity, String key, double value, String subject) {
    Shape.Numeric range = range(entity, key);
    double allowed = range.nearest(value);
    if (!range.spans(value)) {
      remarks.add(
          Remark.Reason.CLAMPED,
          subject,
          key + " " + Decimals.format(value) + " → " + Decimals.format(allowed));
    }
    return entity.with(key, range.toJson(allowed));
  }

  private static Optional<Double> number(String text) {
    return text.matches("[-+]?(\\d{1,15}([.,]\\d{0,20})?|[.,]\\d{1,20})([eE][-+]?\\d{1,2})?")
        ? Optional.of(Double.parseDouble(text.replace(',', '.')))
        : Optional.empty();
  }

  private static Optional<String> among(List<String> allowed, String text) {
    return allowed.stream().filter(text::equalsIgnoreCase).findFirst();
  }

  private static String plain(String name) {
    return String.join("", Lexicon.words(name)).replace("color", "colour");
  }

  private static boolean has(Entity entity, Class<? extends Handle> handle) {
    return entity.kind().handle(handle).isPresent();
  }
}
