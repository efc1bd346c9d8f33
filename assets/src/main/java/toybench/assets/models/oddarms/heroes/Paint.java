package toybench.assets.models.oddarms.heroes;

/** The colours that the heroes share. */
final class Paint {
  static final int WHITE = 0xFFFFFF;
  static final int CREAM = 0xFFF1D6;
  static final int INK = 0x2A1A22;
  static final int MOUTH = 0x7A1F33;
  static final int PINK = 0xFF8A9E;
  static final int RED = 0xF0382E;
  static final int GOLD = 0xFFC531;
  static final int BLUE = 0x2F9BFF;
  static final int STEEL = 0xCFDCEA;
  static final int LEATHER = 0xB4662C;
  static final int LEAF = 0x4DB83C;

  private Paint() {}
}
