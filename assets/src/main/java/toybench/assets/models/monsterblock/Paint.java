package toybench.assets.models.monsterblock;

/** The paints that several toys share, as RGB. */
final class Paint {
  static final int WHITE = 0xFFFFFF;
  static final int CREAM = 0xFFF0C8;
  static final int INK = 0x1F2428;
  static final int MOUTH = 0x6B1F2A;
  static final int TONGUE = 0xF2737A;
  static final int ORANGE = 0xFF8A2E;
  static final int RED = 0xE5533D;
  static final int YELLOW = 0xFFD21F;
  static final int TEAL = 0x3FA39B;
  static final int DARK_GREEN = 0x173F33;
  static final int GLASS = 0x2B5560;
  static final int SLATE = 0x56666B;
  static final int STONE = 0xCFCDC0;
  static final int WOOD = 0x96633F;

  private Paint() {}
}
