package toybench.editors.importing.convert;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import toybench.editors.importing.map.Turn;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.Swatch;

/** A game's swatches, by what an import asks of them. */
final class Palette {
  private static final Map<String, Cell> DIRECTIONS =
      Map.of(
          "_up",
          new Cell(0, -1),
          "_down",
          new Cell(0, 1),
          "_left",
          new Cell(-1, 0),
          "_right",
          new Cell(1, 0));

  private final List<Swatch.OfTile> tiles;
  private final Map<Character, Swatch.OfTile> front = new HashMap<>();

  Palette(List<Swatch> swatches) {
    tiles =
        swatches.stream()
            .filter(Swatch.OfTile.class::isInstance)
            .map(Swatch.OfTile.class::cast)
            .toList();
    tiles.stream()
        .filter(tile -> tile.layer() == 0)
        .forEach(tile -> front.put(tile.symbol(), tile));
  }

  static boolean hasRole(Swatch swatch, Swatch.Role role) {
    return swatch instanceof Swatch.OfTile tile && tile.role() == role;
  }

  static boolean isBack(Swatch swatch) {
    return swatch instanceof Swatch.OfTile tile && tile.layer() > 0;
  }

  /** Whether one tile stands for a whole object, however large that is. */
  static boolean isMarker(Swatch.OfTile tile) {
    return tile.role().unique() || tile.aliases().contains("checkpoint");
  }

  Optional<Swatch.OfTile> withRole(Swatch.Role role) {
    return tiles.stream().filter(tile -> tile.role() == role).findFirst();
  }

  Optional<Swatch.OfTile> back() {
    return tiles.stream().filter(Palette::isBack).findFirst();
  }

  /** The tile of the front layer that a symbol stands for; null for an empty one. */
  Swatch.@Nullable OfTile inFront(char symbol) {
    return symbol == Grid.EMPTY ? null : front.get(symbol);
  }

  boolean isSolid(char symbol) {
    Swatch.OfTile tile = inFront(symbol);
    return tile != null && tile.role() == Swatch.Role.SOLID;
  }

  /**
   * The tile whose id ends in the direction that this one's points in after a turn, if any does.
   */
  Swatch.OfTile turned(Swatch.OfTile tile, Turn turn) {
    int cut = tile.id().lastIndexOf('_');
    Cell direction =
        turn.equals(Turn.NONE) || cut < 0 ? null : DIRECTIONS.get(tile.id().substring(cut));
    if (direction == null) {
      return tile;
    }
    String stem = tile.id().substring(0, cut);
    Cell wanted = turn.apply(direction);
    return tiles.stream()
        .filter(other ->
            other.id().startsWith(stem) && wanted.equals(DIRECTIONS.get(other.id().substring(cut))))
        .findFirst()
        .orElse(tile);
  }
}
