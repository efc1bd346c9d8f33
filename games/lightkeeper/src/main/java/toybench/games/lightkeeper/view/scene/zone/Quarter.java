package toybench.games.lightkeeper.view.scene.zone;

/** How a quarter of a tile meets the air. All but the last are the rows of a trim's sheet. */
enum Quarter {
  OUTER_CORNER,
  /** A floor or a ceiling. */
  LEVEL_EDGE,
  UPRIGHT_EDGE,
  INNER_CORNER,
  INSIDE;

  /** The quarter of a region's tile that lies toward a corner: each step is -1 or 1. */
  static Quarter of(Region region, int column, int row, int stepRight, int stepDown) {
    boolean beside = region.has(column + stepRight, row);
    if (!region.has(column, row + stepDown)) {
      return beside ? LEVEL_EDGE : OUTER_CORNER;
    }
    if (!beside) {
      return UPRIGHT_EDGE;
    }
    return region.has(column + stepRight, row + stepDown) ? INSIDE : INNER_CORNER;
  }
}
