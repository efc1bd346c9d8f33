package toybench.engine.tiles;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a level.
 *
 * @param values its JSON, which must not be written to
 */
public record Entity(EntityKind kind, ObjectNode values) {
  private static final String AT = "at";

  public Cell place() {
    return kind.handle(Handle.Path.class).isPresent()
        ? path().stream().findFirst().orElse(new Cell(0, 0))
        : Cell.of(values.path(AT));
  }

  /** The tiles that it covers at its place. */
  public Area body() {
    Cell at = place();
    return kind.handle(Handle.Size.class)
        .map(size -> new Area(at.x(), at.y(), count(size.widthKey()), count(size.heightKey())))
        .orElse(Area.of(at));
  }

  /** Empty, unless its kind has a path. */
  public List<Cell> path() {
    return kind.handle(Handle.Path.class).stream()
        .flatMap(path -> values.path(path.key()).valueStream())
        .map(Cell::of)
        .toList();
  }

  public Optional<Cell> target() {
    return kind.handle(Handle.Target.class).map(target -> values.get(target.key())).map(Cell::of);
  }

  /** The smallest area that holds its place, its target and its path. */
  public Area span() {
    return Stream.concat(path().stream(), target().stream())
        .map(Area::of)
        .reduce(Area.of(place()), Area::union);
  }

  /** This entity with a value set or, with null, left out. */
  public Entity with(String key, @Nullable JsonNode value) {
    ObjectNode changed = values.deepCopy();
    if (value == null) {
      changed.remove(key);
    } else {
      changed.set(key, value);
    }
    return new Entity(kind, changed);
  }

  public Entity withPath(List<Cell> points) {
    ArrayNode list = values.arrayNode();
    points.forEach(point -> list.add(point.toJson()));
    return with(kind.handle(Handle.Path.class).orElseThrow().key(), list);
  }

  public Entity withTarget(@Nullable Cell target) {
    return with(
        kind.handle(Handle.Target.class).orElseThrow().key(),
        target == null ? null : target.toJson());
  }

  /** Moved as a whole. */
  public Entity moved(int across, int down) {
    return withPlaces(cell -> cell.moved(across, down));
  }

  /** Moved as a whole, so that its place is a cell. */
  public Entity placedAt(Cell cell) {
    return moved(cell.x() - place().x(), cell.y() - place().y());
  }

  /** With each of its places drawn into an area. */
  public Entity keptIn(Area area) {
    return withPlaces(area::nearest);
  }

  private Entity withPlaces(UnaryOperator<Cell> change) {
    Entity changed =
        kind.handle(Handle.Path.class).isPresent()
            ? withPath(path().stream().map(change).toList())
            : with(AT, change.apply(place()).toJson());
    return target().map(change).map(changed::withTarget).orElse(changed);
  }

  private int count(@Nullable String key) {
    return key == null ? 1 : values.path(key).asInt(1);
  }
}
