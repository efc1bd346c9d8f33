package toybench.engine.scene;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.space.Vec3;

/** How a game describes its 3D levels to the level editor, which holds no game's rules. */
public interface SceneFormat {
  ContentKind<?> kind();

  /** What the editor's words call such a level, as {@code new.ID}. */
  String id();

  /** The JSON keys that hold items. Each holds a list of objects, or one object. */
  List<String> lists();

  /** In the order shown. */
  List<Stock> palette(Content content);

  /** The id of the palette's entry that names an item. */
  String stockOf(Item item);

  Set<Freedom> freedoms(Item item);

  /** The keys of an item that mean something for its sort, in the order shown. */
  List<String> keys(Item item);

  /** An item's values with those that it leaves out filled in, for its properties to show. */
  default ObjectNode spelledOut(Content content, Item item) {
    return item.values();
  }

  Placing placing(Content content, Item item);

  /** The item as near to a placing as the format's ranges and steps allow. */
  Item placed(Content content, Item item, Placing placing);

  /** The box in which items belong. Its underside is the ground. */
  Placing bounds(Content content, SceneLevel level);

  /** The usual step of the grid, in world units. */
  double gridStep();

  /**
   * The levels to start from, by id; the first is the default. The game's words name each as {@code
   * template.ID}, and explain it as {@code template.ID.tip}.
   */
  SequencedMap<String, SceneLevel> templates(Content content);

  /** The level that a seed lays out, in a game that does that. */
  default Optional<SceneLevel> laidOut(Content content, long seed) {
    return Optional.empty();
  }

  /** All that is wrong or doubtful. The game runs a level if, and only if, none is fatal. */
  List<Caveat> review(Content content, SceneLevel level);

  /** The player's reach from the item at an index. It works on a level with fatal caveats too. */
  Reach reach(Content content, SceneLevel level, int item);

  /**
   * The indices of the pickups and goals that a search which reached some places did not get to.
   */
  default List<Integer> missed(Content content, SceneLevel level, List<Vec3> reached) {
    return List.of();
  }

  /** The level with its start at a point; empty if the player cannot start there. */
  Optional<SceneLevel> startingAt(Content content, SceneLevel level, Vec3 point);
}
