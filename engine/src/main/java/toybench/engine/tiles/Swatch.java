package toybench.engine.tiles;

import java.util.List;

/**
 * One choice in the palette. The game's words name it as {@code swatch.ID}, explain it as {@code
 * swatch.ID.tip}, and name its group as {@code group.GROUP}.
 */
public sealed interface Swatch {
  String id();

  String group();

  /** Lower-case words by which maps from other tools may know it, its id among them. */
  List<String> aliases();

  /** What is special about a tile. */
  enum Role {
    PLAIN,
    /** What a solid layer of an imported map becomes. */
    SOLID,
    /** Something to collect. A search that fails marks those that it did not reach. */
    PICKUP,
    /** Where the player starts. A level has one, so placing it moves it. */
    START,
    /** A level has one, so placing it moves it. */
    GOAL;

    public boolean unique() {
      return this == START || this == GOAL;
    }
  }

  /**
   * A tile.
   *
   * @param layer an index among {@link TileFormat#layers}
   * @param colour stands for it when the map is too small for pictures, as RGB
   */
  record OfTile(
      String id, String group, List<String> aliases, int layer, char symbol, Role role, int colour)
      implements Swatch {}

  /**
   * An entity.
   *
   * @param fresh a new one at 0, 0, whose values are also those that a reset gives
   */
  record OfEntity(String id, String group, List<String> aliases, Entity fresh) implements Swatch {}
}
