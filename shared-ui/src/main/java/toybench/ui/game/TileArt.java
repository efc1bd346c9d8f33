package toybench.ui.game;

import java.util.List;
import java.util.Optional;
import toybench.engine.space.Vec3;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileLevel;
import toybench.ui.pixel.Raster;

/** A game's pictures for the level editor. Use it from one thread. Pixels are world units. */
public interface TileArt {
  /** A picture, and where its top left corner lies. */
  record Figure(Raster picture, int left, int top) {}

  /**
   * The pixels to a world unit in {@link #tiles} and {@link #horizon}. Above 1 they are not pixel
   * art, and are smoothed.
   */
  default int detail() {
    return 1;
  }

  /**
   * For a format that stands on the ground: scenery and the ground itself, as a strip that repeats
   * sideways. Its place is from the bottom left corner of the level.
   */
  default Optional<Figure> horizon() {
    return Optional.empty();
  }

  /** What lies behind a level. The editor scales it to cover its view. */
  Raster backdrop(TileLevel level);

  /**
   * The tiles of an area as the game draws them, edges and all, on a transparent picture of its
   * size. The pictures of two neighbouring areas join without a seam. It works on any level,
   * playable or not, and costs the same however large the level is.
   */
  Raster tiles(TileLevel level, Area area);

  /** How many tiles away a changed tile can change the picture. */
  int reach();

  /** An entity at its place; empty for one that its outline shows well enough. */
  Optional<Figure> figure(TileLevel level, Entity entity);

  /** A swatch in the level's look, shown at most 32 pixels a side. */
  Raster icon(TileLevel level, Swatch swatch);

  /** The player at a tick of a proof's route. */
  Figure ghost(List<Vec3> route, int tick);
}
