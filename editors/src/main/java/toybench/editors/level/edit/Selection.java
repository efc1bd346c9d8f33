package toybench.editors.level.edit;

import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.TileLevel;

/**
 * What is selected.
 *
 * @param area the box whose tiles are, if any
 * @param entities indexes among the level's, in order
 */
public record Selection(@Nullable Area area, List<Integer> entities) {
  public static final Selection NONE = new Selection(null, List.of());

  public static Selection of(int entity) {
    return new Selection(null, List.of(entity));
  }

  public boolean isEmpty() {
    return area == null && entities.isEmpty();
  }

  /** The one entity, if nothing else is selected. */
  public Optional<Integer> only() {
    return area == null && entities.size() == 1
        ? Optional.of(entities.getFirst())
        : Optional.empty();
  }

  /** The smallest area that holds the box and every place of the entities. */
  public Optional<Area> span(TileLevel level) {
    return Stream.concat(
            Stream.ofNullable(area), entities.stream().map(level.entities()::get).map(Entity::span))
        .reduce(Area::union);
  }

  Selection toggled(int entity) {
    SortedSet<Integer> changed = new TreeSet<>(entities);
    if (!changed.remove(entity)) {
      changed.add(entity);
    }
    return new Selection(area, List.copyOf(changed));
  }
}
