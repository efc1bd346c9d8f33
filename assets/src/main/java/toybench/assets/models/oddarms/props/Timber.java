package toybench.assets.models.oddarms.props;

import org.joml.SimplexNoise;
import toybench.engine.model.Pixels;

/**
 * Draws sawn wood, with the grain running across the picture. A board is a slice through a log
 * whose rings wander, which gives the arches of flat-sawn timber. The pictures tile.
 */
final class Timber {
  private static final double RINGS_PER_BOARD = 13;

  /** Few distinct shades keep the PNG small. */
  private static final int SHADES = 56;

  private Timber() {}

  /** A square of planks, with a seam between each two and one pegged joint in each. */
  static Pixels planks(int colour, int size, int planks) {
    int[] argb = new int[size * size];
    int plankPixels = size / planks;
    for (int pixel = 0; pixel < argb.length; pixel++) {
      int plank = pixel / size / plankPixels;
      int down = pixel / size % plankPixels;
      int fromJoint = (pixel % size + size * (1 + 3 * plank) / 8 + 37 * plank) % size;
      double across = (down + 0.5) / plankPixels;
      double tone = 1 + 0.07 * StrictMath.sin(2.4 * plank + 1);
      double brightness =
          tone
              * grain(plank, (double) fromJoint / size, across)
              * seam(down, plankPixels)
              * seam(fromJoint, size)
              * peg(Math.min(fromJoint, size - fromJoint), Math.abs(across - 0.5) * plankPixels);
      argb[pixel] = stained(colour, brightness);
    }
    return new Pixels(size, size, argb);
  }

  /** One board without joints. */
  static Pixels board(int colour, int length, int width) {
    int[] argb = new int[length * width];
    for (int pixel = 0; pixel < argb.length; pixel++) {
      int down = pixel / length;
      double along = (double) (pixel % length) / length;
      argb[pixel] = stained(colour, grain(0, along, 0.6 * down / width));
    }
    return new Pixels(length, width, argb);
  }

  private static double grain(int board, double along, double across) {
    double fromHeart = across - 0.5 + 0.3 * StrictMath.sin(4.1 * board + 2);
    double wander = 0.05 * noise(board, along, 0.9, 2 * across);
    double depth = 0.3 + 0.2 * noise(board + 20, along, 0.3, 0);
    double age = RINGS_PER_BOARD * (StrictMath.hypot(fromHeart + wander, depth) + wander / 2);
    double season = age - Math.floor(age);
    // Late wood darkens slowly and ends sharply.
    double lateWood = season * season * Math.min(1, 6 * (1 - season));
    double fibres = noise(board + 40, along, 3, 48 * (across + wander));
    double figure = noise(board + 60, along, 0.6, 3 * across);
    return 1.04 - 0.24 * lateWood + 0.04 * fibres + 0.055 * figure;
  }

  /** Noise sampled round a circle, so that it ends where it starts. */
  private static double noise(int seed, double along, double radius, double across) {
    double angle = 2 * Math.PI * along;
    return SimplexNoise.noise(
        (float) (radius * StrictMath.cos(angle) + 7.3 * seed),
        (float) (radius * StrictMath.sin(angle)),
        (float) across);
  }

  /** A dark gap at both ends of a span of pixels, with a worn edge that catches the light. */
  private static double seam(int pixel, int span) {
    int fromEnd = Math.min(pixel, span - 1 - pixel);
    if (fromEnd == 0) {
      return 0.36;
    }
    return pixel == 2 || pixel == 3 ? 1.08 : 1 - 0.3 / (fromEnd * fromEnd);
  }

  private static double peg(double fromJoint, double fromMiddle) {
    double distance = StrictMath.hypot(fromJoint - 20, fromMiddle - 34);
    return 0.62 + 0.38 * Math.clamp(distance - 4.5, 0, 1);
  }

  private static int stained(int colour, double brightness) {
    return 0xFF000000 | Paint.shaded(colour, Math.rint(brightness * SHADES) / SHADES);
  }
}
