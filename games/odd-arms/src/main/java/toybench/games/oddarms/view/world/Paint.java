package toybench.games.oddarms.view.world;

/** The world's colours, as 0xRRGGBB. Red is kept for what hurts the hero. */
final class Paint {
  static final int NIGHT = 0x140D10;
  static final int WHITE = 0xFFFFFF;
  static final int CREAM = 0xFFF3DA;
  static final int INK = 0x0B1024;
  static final int DANGER = 0xFF3B30;
  static final int DARK_DANGER = 0x8E1020;
  static final int CORAL = 0xFF6F59;
  static final int FLAME = 0xFF9A2E;
  static final int GOLD = 0xFFD23F;
  static final int DUSKY_GOLD = 0x9C8450;
  static final int MINT = 0x5CF2C8;
  static final int SKY = 0x62D2FF;
  static final int VIOLET = 0xC58BFF;
  static final int TEA = 0xD9963F;
  static final int BRASS = 0xE2AE48;
  static final int WALNUT = 0x6B3A22;

  private Paint() {}
}
