package toybench.games.lightkeeper.view.scene;

/** Arithmetic on colours that are packed as ARGB. */
final class Colours {
  static final int WHITE = 0xffffffff;
  static final int INK = 0xff14101e;

  private Colours() {}

  static int of(int red, int green, int blue) {
    return opaque((red << 16) | (green << 8) | blue);
  }

  static int opaque(int colour) {
    return colour | 0xff000000;
  }

  /** With an opacity from 0 to 1 in place of its own. */
  static int faded(int colour, double opacity) {
    return (Math.clamp((int) (opacity * 255), 0, 255) << 24) | (colour & 0xffffff);
  }

  /** Some share of the way from one to another, and opaque. */
  static int mixed(int from, int to, double share) {
    int part = Math.clamp((int) (share * 256), 0, 256);
    int redBlue = ((from & 0xff00ff) * (256 - part) + (to & 0xff00ff) * part) >>> 8;
    int green = ((from & 0xff00) * (256 - part) + (to & 0xff00) * part) >>> 8;
    return opaque((redBlue & 0xff00ff) | (green & 0xff00));
  }

  static int red(int colour) {
    return (colour >> 16) & 0xff;
  }

  static int green(int colour) {
    return (colour >> 8) & 0xff;
  }

  static int blue(int colour) {
    return colour & 0xff;
  }
}
