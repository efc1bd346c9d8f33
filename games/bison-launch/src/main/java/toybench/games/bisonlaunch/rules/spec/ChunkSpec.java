package toybench.games.bisonlaunch.rules.spec;

import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Cell;

/**
 * A stretch of track.
 *
 * @param name by language code
 * @param until left out for a chunk that never stops turning up
 * @param tiles the rows, a {@link Tile} a character; the last stands on the ground
 */
public record ChunkSpec(
    SortedMap<String, String> name,
    @Range(min = 0, max = 1_000_000, unit = "m", help = "Distance from which it turns up")
        double from,
    @Range(min = 0, max = 1_000_000, unit = "m", help = "Distance at which it stops turning up")
        @Nullable Double until,
    @Range(min = 0, max = 20, help = "How many times it is in each deal of the chunks") int weight,
    List<String> tiles) {
  public static final ContentKind<ChunkSpec> KIND =
      new ContentKind<>(
          "chunks/", DocumentType.standalone("toybench/bison-launch/chunk", 1, ChunkSpec.class));
  public static final int MOST_TILES = 200;

  public int columns() {
    return tiles.getFirst().length();
  }

  public double length() {
    return columns() * Tile.SIZE;
  }

  public boolean turnsUpAt(double distance) {
    return distance >= from && (until == null || distance < until);
  }

  /** The middle of a cell, in metres from the chunk's left end and from the ground. */
  public Vec2 middleOf(Cell cell) {
    return new Vec2((cell.x() + 0.5) * Tile.SIZE, (tiles.size() - cell.y() - 0.5) * Tile.SIZE);
  }
}
