package toybench.engine.scene;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a scene.
 *
 * @param list the key of the level's JSON that holds it
 * @param values its JSON, which must not be written to
 */
public record Item(String list, ObjectNode values) {
  /** This item with a value set or, with null, left out. */
  public Item with(String key, @Nullable JsonNode value) {
    ObjectNode changed = values.deepCopy();
    if (value == null) {
      changed.remove(key);
    } else {
      changed.set(key, value);
    }
    return new Item(list, changed);
  }
}
