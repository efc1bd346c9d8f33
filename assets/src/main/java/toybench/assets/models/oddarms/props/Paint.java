package toybench.assets.models.oddarms.props;

import java.util.Set;

/** The paints that the things on the workbench share, as RGB. */
final class Paint {
  static final int BRASS = 0xE2A93F;
  static final int OLD_BRASS = 0xA9752A;
  static final int COPPER = 0xD27A48;
  static final int STEEL = 0xBAC4CE;
  static final int BEECH = 0xEDC78C;
  static final int WALNUT = 0x63371F;
  static final int WHITE = 0xFFFFFF;
  static final int CREAM = 0xFFF0CF;
  static final int INK = 0x22202A;
  static final int RED = 0xDB4233;
  static final int CORAL = 0xF47F68;
  static final int YELLOW = 0xF9BF2F;
  static final int GREEN = 0x4C9E52;
  static final int TEAL = 0x259E9B;
  static final int BLUE = 0x356FBF;
  static final int PLUM = 0x8F4DA3;
  static final int GLOW = 0xFFD25E;
  static final int BULB = 0xFFFEEE;

  private static final Set<Integer> METALS = Set.of(BRASS, OLD_BRASS, COPPER, STEEL);

  private Paint() {}

  static boolean isMetal(int colour) {
    return METALS.contains(colour);
  }

  static boolean isLit(int colour) {
    return colour == GLOW || colour == BULB;
  }

  /** Scales a colour's brightness. Blue moves most, so shade is warm and a shine is pale. */
  static int shaded(int colour, double brightness) {
    return channel(colour >> 16, brightness, 0.8) << 16
        | channel(colour >> 8, brightness, 1) << 8
        | channel(colour, brightness, 1.2);
  }

  private static int channel(int level, double brightness, double power) {
    return Math.clamp(Math.round((level & 0xFF) * StrictMath.pow(brightness, power)), 0, 255);
  }
}
