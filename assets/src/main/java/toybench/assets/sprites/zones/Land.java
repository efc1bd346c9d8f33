package toybench.assets.sprites.zones;

import java.util.List;
import java.util.function.Supplier;
import toybench.ui.pixel.Raster;

/** All that one zone looks like. */
interface Land {
  /** A material that fills tiles. */
  record Mass(Stonework face, Trim trim) {}

  Mass ground();

  Mass brick();

  /** The wall behind the play. */
  Mass wall();

  /** A ledge's middle, a ledge with both its ends, and a bracket against a wall on the left. */
  List<Raster> ledge();

  /** The eight tones of the stone or metal that moves. */
  Ramp moving();

  /** Small things that stand on floors. */
  List<Raster> floor();

  /** Things that hang from ceilings. */
  List<Raster> ceiling();

  /** Large things that stand behind the play. */
  List<Raster> tall();

  /** Things on back walls. */
  List<Raster> hung();

  /** Tiles that repeat up a back wall, from its floor to its ceiling. */
  List<Raster> uprights();

  /** Things set into the ground. */
  List<Raster> inlay();

  /**
   * The sky, and then four layers from the furthest to the nearest. The taller a layer is than the
   * screen, the more it moves as the camera climbs.
   */
  List<Supplier<Raster>> backdrop();
}
