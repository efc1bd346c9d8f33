package toybench.engine.tiles;

import java.util.List;
import java.util.Optional;

/**
 * A sort of thing that stands in a level and is not a tile. Its place is its key {@code at}, unless
 * it has a {@link Handle.Path}.
 *
 * @param key of the list that holds them in the level's JSON
 * @param single whether that key holds one object in place of a list
 * @param colour of its outline and handles, as RGB
 */
public record EntityKind(String key, boolean single, List<Handle> handles, int colour) {
  public <H extends Handle> Optional<H> handle(Class<H> type) {
    return handles.stream().filter(type::isInstance).map(type::cast).findFirst();
  }
}
