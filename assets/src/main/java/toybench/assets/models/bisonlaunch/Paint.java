package toybench.assets.models.bisonlaunch;

/** The paints that several models share, as RGB. */
final class Paint {
  static final int WHITE = 0xFFFFFF;
  static final int CREAM = 0xFFF3D6;
  static final int INK = 0x1E1226;
  static final int GOLD = 0xFFD21F;
  static final int AMBER = 0xF59A0B;
  static final int RED = 0xF0233C;
  static final int PINK = 0xFF4FA3;
  static final int BLUE = 0x1A5CFF;
  static final int NAVY = 0x232A7A;
  static final int MINT = 0x35E6D0;
  static final int STEEL = 0xC9D2E3;
  static final int FUR = 0xD97A2F;
  static final int TAN = 0xFFC888;
  static final int MANE = 0x6B3319;

  private Paint() {}
}
