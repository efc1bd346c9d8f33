package toybench.games.monsterblock.view.world;

import toybench.games.monsterblock.rules.Look;

/** The city's colours, as 0xRRGGBB. */
final class Paint {
  static final int TABLE = 0xF6EEDB;
  static final int ROAD = 0x98A897;
  static final int ROAD_MARK = 0xF5F0DC;
  static final int KERB = 0x7A8A7B;
  static final int PAVEMENT = 0xE9DDBF;
  static final int PAVING_JOINT = 0xD5CAAC;
  static final int GRASS = 0xA3C273;
  static final int TRIM = 0xFBF3DD;
  static final int GLASS = 0x24545A;
  static final int GLINT = 0x4C8587;
  static final int LIT_WINDOW = 0xFFDD85;
  static final int SOOT = 0x3A302C;
  static final int CONCRETE = 0xBDB3A0;
  static final int DUST = 0xF7EEDA;
  static final int SHADOW = 0x2E1C1A;
  static final int DARK_GREEN = 0x173F33;
  static final int ORANGE = 0xFF7A2B;
  static final int YELLOW = 0xFFD21F;
  static final int WHITE = 0xFFFFFF;

  private Paint() {}

  static int wall(Look.Colour colour) {
    return switch (colour) {
      case TERRACOTTA -> 0xE07B57;
      case MUSTARD -> 0xF0BC4B;
      case TEAL -> 0x62ABA3;
      case ROSE -> 0xEB9E9B;
      case SLATE -> 0x8CA6C4;
      case CREAM -> 0xF2DDB0;
      case SAGE -> 0xA5C396;
    };
  }
}
