package toybench.assets.sprites.zones;

import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import toybench.ui.pixel.Raster;

/** Paints shapes with hard edges on a picture whose left side joins its right. */
final class Easel {
  /** The width of a backdrop's layer. */
  static final int WIDE = 720;

  private static final List<Integer> BAYER =
      List.of(0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);

  private final Raster picture;
  private final Random random;

  Easel(int width, int height, long seed) {
    picture = new Raster(width, height);
    random = new Random(seed * 0x9e3779b97f4a7c15L);
  }

  /** Whether a pixel is among a share of all pixels, in an ordered dither. */
  static boolean dithered(int x, int y, double share) {
    return share * 16 > BAYER.get((y & 3) * 4 + (x & 3)) + 0.5;
  }

  Raster picture() {
    return picture;
  }

  int height() {
    return picture.height();
  }

  /** A chance number, with both ends included. */
  int roll(int least, int most) {
    return least + random.nextInt(most - least + 1);
  }

  /** From -1 to 1, and a whole number of times across the picture, so that it has no seam. */
  double wave(int x, int times) {
    return StrictMath.sin(2 * Math.PI * times * x / picture.width() + times * 1.7);
  }

  int get(int x, int y) {
    return picture.get(Math.floorMod(x, picture.width()), y);
  }

  void dot(int x, int y, int colour) {
    picture.set(Math.floorMod(x, picture.width()), y, colour);
  }

  void box(int left, int top, int across, int down, int colour) {
    for (int y = top; y < top + down; y++) {
      for (int x = left; x < left + across; x++) {
        dot(x, y, colour);
      }
    }
  }

  void disc(int x, int y, int radius, int colour) {
    oval(x, y, radius, radius, colour);
  }

  void oval(int x, int y, int across, int down, int colour) {
    for (int row = -down; row <= down; row++) {
      int half = halfOfOval(across, down, row);
      box(x - half, y + row, 2 * half + 1, 1, colour);
    }
  }

  /** How far an oval reaches from its middle, in a row that is counted from its middle. */
  static int halfOfOval(int across, int down, int row) {
    double share = row / (down + 0.4);
    return (int) ((across + 0.4) * Math.sqrt(1 - share * share));
  }

  void line(int fromX, int fromY, int toX, int toY, int thickness, int colour) {
    int steps = Math.max(1, Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
    for (int step = 0; step <= steps; step++) {
      float share = (float) step / steps;
      box(
          fromX + Math.round((toX - fromX) * share),
          fromY + Math.round((toY - fromY) * share),
          thickness,
          thickness,
          colour);
    }
  }

  /** A row of something round that is lit from the left, in a ramp's first three tones. */
  void rounded(int left, int y, int across, Ramp ramp) {
    box(left, y, across, 1, ramp.at(1));
    box(left, y, (across + 3) / 5, 1, ramp.at(2));
    box(left + across - across / 3, y, across / 3, 1, ramp.at(0));
  }

  /** An upright cylinder. */
  void column(int left, int top, int across, int down, Ramp ramp) {
    for (int y = top; y < top + down; y++) {
      rounded(left, y, across, ramp);
    }
  }

  /** A cone with hollow sides, whose tip may be above its base or below. */
  void cone(int x, int base, int tip, int radius, Ramp ramp) {
    for (int y = Math.min(base, tip); y <= Math.max(base, tip); y++) {
      double share = (double) (y - tip) / (base - tip);
      int half = (int) Math.round(radius * share * (0.55 + 0.45 * share));
      rounded(x - half, y, 2 * half + 1, ramp);
    }
  }

  /** Fills all that lies under a skyline. */
  void land(IntUnaryOperator skyline, int colour) {
    for (int x = 0; x < picture.width(); x++) {
      box(x, skyline.applyAsInt(x), 1, height(), colour);
    }
  }

  /** Covers rows with a ramp's tones in turn, in bands that are dithered where they meet. */
  void gradient(int top, int bottom, Ramp ramp) {
    for (int y = 0; y < height(); y++) {
      double place = (ramp.size() - 1.0) * (y - top) / (bottom - top);
      int band = (int) Math.floor(place);
      for (int x = 0; x < picture.width(); x++) {
        dot(x, y, ramp.at(dithered(x, y, (place - band - 0.2) / 0.6) ? band + 1 : band));
      }
    }
  }

  /** Sinks what is painted into a mist, which begins at one row and is whole at another. */
  void mist(int begins, int whole, int colour) {
    int steps = 4;
    for (int y = 0; y < height(); y++) {
      double place = Math.clamp((double) steps * (y - begins) / (whole - begins), 0, steps);
      for (int x = 0; x < picture.width(); x++) {
        int step = (int) place + (dithered(x, y, (place % 1 - 0.25) * 2) ? 1 : 0);
        if (get(x, y) != 0) {
          tint(x, y, colour, (double) step / steps);
        }
      }
    }
  }

  /** Rings of light over what is painted, which grow fainter outward. */
  void glow(int x, int y, int radius, int colour) {
    for (int down = -radius; down <= radius; down++) {
      for (int right = -radius; right <= radius; right++) {
        double place = 3.5 * (1 - Math.sqrt(right * right + down * down) / radius);
        int ring = (int) place + (dithered(x + right, y + down, (place % 1 - 0.3) * 2.5) ? 1 : 0);
        if (place > 0 && get(x + right, y + down) != 0) {
          tint(x + right, y + down, colour, ring * 0.13);
        }
      }
    }
  }

  private void tint(int x, int y, int colour, double share) {
    int column = Math.floorMod(x, picture.width());
    picture.paint(column, y, ((int) (share * 0xff) << 24) | (colour & 0xffffff));
  }
}
