package toybench.assets.models.oddarms.arms;

/** The paints that several toys share, as RGB. All but the outlines stand out on the navy mat. */
final class Paint {
  static final int WHITE = 0xFFFFFF;
  static final int CREAM = 0xFFF1CF;
  static final int INK = 0x23202E;
  static final int MOUTH = 0x7E1533;
  static final int PINK = 0xFF7FB0;
  static final int RED = 0xF5372F;
  static final int ORANGE = 0xFF8420;
  static final int YELLOW = 0xFFD92B;
  static final int GREEN = 0x3DB843;
  static final int TEAL = 0x25CDBB;
  static final int BLUE = 0x38A6FF;
  static final int STEEL = 0xE3F1FF;
  static final int IRON = 0x7C8CA6;
  static final int BRASS = 0xFFC23D;
  static final int WOOD = 0xEDB56C;
  static final int BROWN = 0x8A4B22;

  private Paint() {}
}
