package toybench.editors.level.edit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Grid;
import toybench.engine.tiles.TileLevel;

/**
 * Tiles that have been pasted or moved, and are still selected. What they cover is kept, so that
 * they can move on and leave no hole.
 *
 * @param under the level's layers without them
 * @param piece the tiles, as large as the selection's box
 */
record Floating(List<Grid> under, TileLevel piece) {
  /** A level with these tiles at a corner or, with null, without them. */
  TileLevel over(TileLevel level, @Nullable Cell corner) {
    TileLevel bare =
        new TileLevel(
            level.format(),
            level.settings(),
            level.width(),
            level.height(),
            under,
            level.entities());
    return corner == null ? bare : Clippings.withTilesOf(piece, bare, corner);
  }
}
