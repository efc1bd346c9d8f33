package toybench.engine.tiles;

import org.jspecify.annotations.Nullable;

/** A value of an entity that is changed by dragging on the map. Each names its key in the JSON. */
public sealed interface Handle {
  /** A second place, such as the far end of a patrol. An optional one may be left out. */
  record Target(String key, boolean optional) implements Handle {}

  /** A list of places. An entity that has one stands at its first. */
  record Path(String key) implements Handle {}

  /** A size in tiles, from the entity's place. With no key for its width it is one tile wide. */
  record Size(@Nullable String widthKey, String heightKey) implements Handle {}

  /** A distance in tiles, from the middle of the entity's place. */
  record Radius(String key) implements Handle {}

  /** A whole number shown as a tag, such as a price. */
  record Tag(String key) implements Handle {}
}
