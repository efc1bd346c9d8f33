package toybench.games.lightkeeper.view.scene;

/**
 * Numbers that look random, but are the same for the same place. Weather needs no state with it.
 */
final class Scatter {
  private static final int[] BAYER = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

  private Scatter() {}

  /** From 0 to just under 1. */
  static double at(int first, int second) {
    int bits = first * 0x2c1b3c6d + second * 0x297a2d39 + 0x5bd1e995;
    bits = (bits ^ (bits >>> 15)) * 0x2c1b3c6d;
    bits = (bits ^ (bits >>> 12)) * 0x297a2d39;
    return ((bits ^ (bits >>> 15)) >>> 8) / (double) (1 << 24);
  }

  /** A pixel's threshold in an ordered dither, from 0 to 15. */
  static int dither(int x, int y) {
    return BAYER[(y & 3) * 4 + (x & 3)];
  }

  /** What is left of a value after whole periods, and never negative. */
  static double wrapped(double value, double period) {
    return value - period * Math.floor(value / period);
  }
}
