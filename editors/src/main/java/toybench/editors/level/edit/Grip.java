package toybench.editors.level.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Shape;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Handle;
import toybench.engine.tiles.TileLevel;

/**
 * A handle of the selected entity, as it is shown and dragged.
 *
 * @param x in tiles, like {@code y}
 * @param nudge pixels of the screen to the right of that
 * @param dragged gives the entity with this handle at the pointer
 * @param removed the entity without it; null if it cannot be taken away
 */
public record Grip(
    Look look,
    double x,
    double y,
    double nudge,
    Function<Pointer, Entity> dragged,
    @Nullable Entity removed) {

  /** In pixels of the screen. */
  public static final double RADIUS = 8;

  /** How far above its entity a tag floats, in tiles. */
  public static final double TAG_LIFT = 0.7;

  private static final double TAG_BUTTON_NUDGE = 34;

  /** What a grip does, which its picture shows. */
  public enum Look {
    MOVES,
    SIZES,
    ADDS,
    SUBTRACTS
  }

  /** The grips of an entity, none of which can take a value out of its range or the level. */
  public static List<Grip> of(Entity entity, TileLevel level) {
    List<Grip> grips = new ArrayList<>();
    for (Handle handle : entity.kind().handles()) {
      switch (handle) {
        case Handle.Target target -> grips.add(target(entity, target, level.bounds()));
        case Handle.Path _ -> addPath(entity, level.bounds(), grips);
        case Handle.Size size -> grips.add(size(entity, size, level));
        case Handle.Radius(String key) -> grips.add(radius(entity, key, level));
        case Handle.Tag(String key) -> {
          grips.add(tagButton(Look.SUBTRACTS, entity, key, level));
          grips.add(tagButton(Look.ADDS, entity, key, level));
        }
      }
    }
    return grips;
  }

  boolean isUnder(Pointer pointer) {
    return Math.hypot(
            (pointer.x() - x) * pointer.scale() - nudge, (pointer.y() - y) * pointer.scale())
        <= RADIUS + 2;
  }

  /** An entity with the nearest size that its kind allows. */
  static Entity sized(
      Entity entity, Handle.Size size, double width, double height, TileLevel level) {
    Entity tall = withNumber(entity, size.heightKey(), height, level);
    return size.widthKey() == null ? tall : withNumber(tall, size.widthKey(), width, level);
  }

  /** An entity whose radius reaches the pointer, to the nearest half of a tile. */
  static Entity reaching(Entity entity, String key, Pointer pointer, TileLevel level) {
    Cell at = entity.place();
    double distance = Math.hypot(pointer.x() - at.x() - 0.5, pointer.y() - at.y() - 0.5);
    return withNumber(entity, key, Math.rint(2 * distance) / 2, level);
  }

  private static Grip target(Entity entity, Handle.Target handle, Area bounds) {
    Function<Pointer, Entity> dragged =
        pointer -> entity.withTarget(bounds.nearest(pointer.cell()));
    return entity
        .target()
        .map(to ->
            inCell(Look.MOVES, to, dragged, handle.optional() ? entity.withTarget(null) : null))
        .orElseGet(() -> inCell(Look.ADDS, entity.place().moved(1, -1), dragged, null));
  }

  private static void addPath(Entity entity, Area bounds, List<Grip> grips) {
    List<Cell> path = entity.path();
    for (int index = 0; index < path.size(); index++) {
      Cell point = path.get(index);
      List<Cell> others = new ArrayList<>(path);
      others.remove(index);
      grips.add(
          inCell(
              Look.MOVES,
              point,
              inserting(entity, others, index, bounds),
              others.isEmpty() ? null : entity.withPath(others)));
      // One more point goes half way to the next or, after the last, above it.
      Cell next = index + 1 < path.size() ? path.get(index + 1) : point.moved(0, -3);
      grips.add(
          new Grip(
              Look.ADDS,
              (point.x() + next.x() + 1) / 2.0,
              (point.y() + next.y() + 1) / 2.0,
              0,
              inserting(entity, path, index + 1, bounds),
              null));
    }
  }

  private static Function<Pointer, Entity> inserting(
      Entity entity, List<Cell> path, int index, Area bounds) {
    return pointer -> {
      List<Cell> longer = new ArrayList<>(path);
      longer.add(index, bounds.nearest(pointer.cell()));
      return entity.withPath(longer);
    };
  }

  private static Grip size(Entity entity, Handle.Size size, TileLevel level) {
    Area body = entity.body();
    double x = size.widthKey() == null ? body.x() + 0.5 : body.right();
    return new Grip(
        Look.SIZES,
        x,
        body.bottom(),
        0,
        pointer ->
            sized(
                entity,
                size,
                Math.min(level.width(), pointer.x()) - body.x(),
                Math.min(level.height(), pointer.y()) - body.y(),
                level),
        null);
  }

  private static Grip radius(Entity entity, String key, TileLevel level) {
    Cell at = entity.place();
    double x = at.x() + 0.5 + entity.values().path(key).asDouble();
    return new Grip(
        Look.SIZES, x, at.y() + 0.5, 0, pointer -> reaching(entity, key, pointer, level), null);
  }

  private static Grip tagButton(Look look, Entity entity, String key, TileLevel level) {
    int step = look == Look.ADDS ? 1 : -1;
    Area body = entity.body();
    Entity changed = withNumber(entity, key, entity.values().path(key).asDouble() + step, level);
    return new Grip(
        look,
        body.x() + body.width() / 2.0,
        body.y() - TAG_LIFT,
        step * TAG_BUTTON_NUDGE,
        _ -> changed,
        null);
  }

  private static Grip inCell(
      Look look, Cell cell, Function<Pointer, Entity> dragged, @Nullable Entity removed) {
    return new Grip(look, cell.x() + 0.5, cell.y() + 0.5, 0, dragged, removed);
  }

  private static Entity withNumber(Entity entity, String key, double value, TileLevel level) {
    Shape.Numeric range = (Shape.Numeric) level.shapeOf(entity.kind()).field(key).shape();
    return entity.with(key, range.toJson(range.nearest(value)));
  }
}
