package toybench.games.oddarms.view.world;

/** The small pictures that shadows, glows, crystals and sparks are drawn with. */
enum Stamp {
  SHADOW,
  LAMP_GLOW,
  FIRE_GLOW,
  MINT_GLOW,
  VIOLET_GLOW,
  PUFF,
  FIREBALL,
  BUBBLE,
  DROP,
  GOLD_STAR,
  WHITE_SPARK,
  MINT_SPARK,
  MINT_GEM,
  VIOLET_GEM;

  /** A gem has this many cells in a row, which turn it by one facet. */
  static final int GEM_TURNS = 8;

  static final int COLUMNS = 8;

  /** Its place on the sheet. Each gem has a row to itself, below the rest. */
  @SuppressWarnings("EnumOrdinal") // The sheet is painted from the same order.
  int cell() {
    return switch (this) {
      case MINT_GEM -> 2 * COLUMNS;
      case VIOLET_GEM -> 3 * COLUMNS;
      default -> ordinal();
    };
  }
}
