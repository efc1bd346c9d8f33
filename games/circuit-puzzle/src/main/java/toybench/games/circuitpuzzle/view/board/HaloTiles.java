package toybench.games.circuitpuzzle.view.board;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import toybench.games.circuitpuzzle.rules.board.Heading;

/**
 * Pictures of soft light, made once for each colour. A wire's glow is laid from tiles, one for each
 * way that wires can leave a node, which costs far less than a blur.
 */
final class HaloTiles {
  static final int SIDE = 24;

  /** A tile has a rim of one pixel, so that smoothing never reaches into the next. */
  private static final int PITCH = SIDE + 2;

  private static final int TILES = 16;
  private static final int BLOOM_SIDE = 128;

  /** Worked out once, since a new colour of bloom is first wanted in mid-play. */
  private static final int[] BLOOM_ALPHAS =
      IntStream.range(0, BLOOM_SIDE * BLOOM_SIDE).map(HaloTiles::bloomAlpha).toArray();

  private final Map<Color, Image> sheets = new HashMap<>();
  private final Map<Color, Image> blooms = new HashMap<>();

  static int leftOf(Set<Heading> arms) {
    int tile = 0;
    for (Heading arm : arms) {
      tile |= bit(arm);
    }
    return tile * PITCH + 1;
  }

  /** How bright a bloom is, from its middle at 0 to its rim at 1. */
  static double falloff(double distance) {
    return Math.pow(Math.max(0, 1 - distance), 2.6);
  }

  Image sheet(Color colour) {
    return sheets.computeIfAbsent(opaque(colour), HaloTiles::paintSheet);
  }

  Image bloom(Color colour) {
    return blooms.computeIfAbsent(opaque(colour), HaloTiles::paintBloom);
  }

  private static Color opaque(Color colour) {
    return Color.color(colour.getRed(), colour.getGreen(), colour.getBlue());
  }

  private static int bit(Heading arm) {
    return switch (arm) {
      case RIGHT -> 1;
      case DOWN -> 2;
      case LEFT -> 4;
      case UP -> 8;
    };
  }

  private static Image paintSheet(Color colour) {
    WritableImage sheet = new WritableImage(TILES * PITCH, PITCH);
    for (int column = 0; column < TILES * PITCH; column++) {
      for (int row = 0; row < PITCH; row++) {
        double distance =
            distance(column / PITCH, (column % PITCH - 0.5) / SIDE - 0.5, (row - 0.5) / SIDE - 0.5);
        double light = Math.pow(Math.max(0, 1 - 2 * distance), 2);
        sheet.getPixelWriter().setColor(column, row, Inks.faded(colour, light));
      }
    }
    return sheet;
  }

  /** From a point of a tile to the nearest of its wires. */
  private static double distance(int tile, double x, double y) {
    double least = Math.hypot(x, y);
    if ((tile & bit(x > 0 ? Heading.RIGHT : Heading.LEFT)) != 0) {
      least = Math.abs(y);
    }
    if ((tile & bit(y > 0 ? Heading.DOWN : Heading.UP)) != 0) {
      least = Math.min(least, Math.abs(x));
    }
    return least;
  }

  private static Image paintBloom(Color colour) {
    WritableImage bloom = new WritableImage(BLOOM_SIDE, BLOOM_SIDE);
    bloom.getPixelWriter().setColor(0, 0, colour);
    int rgb = bloom.getPixelReader().getArgb(0, 0) & 0xffffff;
    int[] argb = new int[BLOOM_ALPHAS.length];
    Arrays.setAll(argb, pixel -> BLOOM_ALPHAS[pixel] << 24 | rgb);
    bloom
        .getPixelWriter()
        .setPixels(
            0, 0, BLOOM_SIDE, BLOOM_SIDE, PixelFormat.getIntArgbInstance(), argb, 0, BLOOM_SIDE);
    return bloom;
  }

  private static int bloomAlpha(int pixel) {
    double radius = BLOOM_SIDE / 2.0;
    int row = pixel / BLOOM_SIDE;
    double distance = Math.hypot(pixel % BLOOM_SIDE + 0.5 - radius, row + 0.5 - radius) / radius;
    return (int) Math.round(255 * falloff(distance));
  }
}
