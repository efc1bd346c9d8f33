package toybench.editors.level.map;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import toybench.editors.level.edit.Desk;
import toybench.engine.space.Vec3;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Swatch;

/**
 * What a search has reached of a level.
 *
 * @param missed the pickups, and the goal, that it has not been next to
 */
public record Coverage(Set<Cell> reached, List<Cell> missed) {
  /** The places are in world units. */
  public static Coverage of(Desk desk, List<Vec3> places) {
    int tileSize = desk.level().format().tileSize();
    Set<Cell> reached = new HashSet<>();
    places.forEach(place ->
        reached.add(
            new Cell(
                (int) Math.floor(place.x() / tileSize), (int) Math.floor(place.y() / tileSize))));
    List<Cell> missed =
        desk.tiles()
            .filter(tile -> tile.role() == Swatch.Role.PICKUP || tile.role() == Swatch.Role.GOAL)
            .flatMap(
                tile -> desk.level().layers().get(tile.layer()).placesOf(tile.symbol()).stream())
            // A place is the player's middle, and the player is taller than a tile.
            .filter(cell ->
                IntStream.rangeClosed(-1, 1)
                    .noneMatch(down -> reached.contains(cell.moved(0, down))))
            .toList();
    return new Coverage(reached, missed);
  }
}
