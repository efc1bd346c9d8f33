package toybench.engine.tiles;

import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;

/** How a game describes its levels to the level editor, which holds no game's rules. */
public interface TileFormat {
  ContentKind<?> kind();

  /** What its documents are called. The editors' words name a new one as {@code new.ID}. */
  default String id() {
    return "level";
  }

  /** A bundle of words that goes before the editor's own, for a format that is not of levels. */
  default Optional<String> words() {
    return Optional.empty();
  }

  /** Whether its levels are large maps of terrain, such as other tools make and it can import. */
  default boolean holdsMaps() {
    return true;
  }

  /** Whether heights count from ground under the last row, which a resize must then keep. */
  default boolean standsOnGround() {
    return false;
  }

  /** The side of a tile in world units. */
  int tileSize();

  /** The most rows, and the most columns, that a level may have. */
  int longestSide();

  /**
   * The most tiles that one layer of an edited level may have. It keeps the file well within what a
   * pack may hold, and an edit of every tile within a small heap.
   */
  default int mostTiles() {
    return 2_000_000;
  }

  /**
   * The JSON keys of the tile layers, front to back. The first sets the level's size. The game's
   * words name each as {@code layer.KEY}.
   */
  List<String> layers();

  /** The game's words name each as {@code entity.KEY}. */
  List<EntityKind> entityKinds();

  /** In the order shown. It follows the content, which may add kinds of enemy. */
  List<Swatch> palette(Content content);

  /**
   * The levels to start from, by id; the first is the default. The game's words name each as {@code
   * template.ID}, and explain it as {@code template.ID.tip}.
   */
  SequencedMap<String, TileLevel> templates();

  /** The tiles that the picture of a tile covers, which is by default its own. */
  default Area footprint(Swatch.OfTile tile, Cell at) {
    return Area.of(at);
  }

  /** The texts that a key of an entity may hold; none, if it may hold any. */
  List<String> choices(Content content, EntityKind kind, String key);

  /** All that is wrong or doubtful. The game runs a level if, and only if, none is fatal. */
  List<Finding> review(Content content, TileLevel level);

  /**
   * The player's moves from a cell, played by the game's own rules. It works on a level with fatal
   * findings too, and costs the same however large the level is.
   */
  List<Arc> arcs(Content content, TileLevel level, Cell from);

  /** The level with its start at or near a cell; empty if the player cannot start there. */
  Optional<TileLevel> startingAt(TileLevel level, Cell cell);
}
