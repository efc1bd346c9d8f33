package toybench.games.ragdollvolleyball.view.world;

import toybench.ui.three.Rgb;

/** The colours that several things in the gym share, as 0xRRGGBB. */
final class Paint {
  static final int INK = 0x231A45;
  static final int WHITE = 0xFFFFFF;
  static final int YELLOW = 0xFFD23C;
  static final int WALL = 0x93E2DA;
  static final int HIGH_WALL = 0x5DBBD0;
  static final int DADO = 0x3CB2BE;
  static final int STEEL = 0x3D9CC0;
  static final int SHADE = 0x1B6690;

  private Paint() {}

  /** A colour as it looks across the hall, where it must not draw the eye from the play. */
  static int distant(int rgb) {
    return Rgb.mix(rgb, 0xDDF6F2, 0.3);
  }
}
