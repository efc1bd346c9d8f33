package toybench.games.oddarms.view.world;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.joml.Vector2d;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.Rgb;

/** Paints every {@link Stamp}, from formulas in x and y that run from -1 to 1 across its cell. */
final class StampSheet {
  private static final int CELL = 128;
  private static final int SIDE = CELL * Stamp.COLUMNS;
  private static final double FACET = Math.PI / 3;

  private static final int[] PIXELS = paint();

  private StampSheet() {}

  static Image image() {
    WritableImage sheet = new WritableImage(SIDE, SIDE);
    sheet
        .getPixelWriter()
        .setPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbPreInstance(), PIXELS, 0, SIDE);
    return sheet;
  }

  private static int[] paint() {
    int[] pixels = new int[SIDE * SIDE];
    for (Stamp stamp : Stamp.values()) {
      int turns = stamp == Stamp.MINT_GEM || stamp == Stamp.VIOLET_GEM ? Stamp.GEM_TURNS : 1;
      for (int turn = 0; turn < turns; turn++) {
        int cell = stamp.cell() + turn;
        int corner = cell / Stamp.COLUMNS * CELL * SIDE + cell % Stamp.COLUMNS * CELL;
        for (int row = 0; row < CELL; row++) {
          for (int column = 0; column < CELL; column++) {
            pixels[corner + row * SIDE + column] =
                pixel(stamp, across(column), across(row), FACET * turn / turns);
          }
        }
      }
    }
    return pixels;
  }

  private static double across(int pixel) {
    return (2 * pixel + 1.0) / CELL - 1;
  }

  private static int pixel(Stamp stamp, double x, double y, double turn) {
    double radius = Math.sqrt(x * x + y * y);
    return switch (stamp) {
      case SHADOW -> solid(0x03040C, 0.62 * (1 - Timing.ease(radius, 0.3, 0.95)));
      case LAMP_GLOW -> glow(0xFFD9A0, radius);
      case FIRE_GLOW -> glow(0xFF8A28, radius);
      case MINT_GLOW -> glow(0x17806E, radius);
      case VIOLET_GLOW -> glow(0x6A3AA0, radius);
      case PUFF -> cloud(0xFFFFFF, 0xE8D8C8, x, y, 0.75);
      case FIREBALL -> cloud(0xFFE680, 0xF24E1A, x, y, 1);
      case DROP -> solid(shaded(0xFFDC96, 0xB8671F, x, y), inside(0.88 - radius));
      case BUBBLE -> bubble(x, y, radius);
      case GOLD_STAR -> star(x, y, radius);
      case WHITE_SPARK -> spark(Paint.CREAM, x, y);
      case MINT_SPARK -> spark(Paint.MINT, x, y);
      case MINT_GEM -> gem(0x0B8F96, 0x4DF5CF, x, y, turn);
      case VIOLET_GEM -> gem(0x6430C4, 0xD596FF, x, y, turn);
    };
  }

  private static int cloud(int lit, int dark, double x, double y, double opacity) {
    double lobes = 0.08 * Math.abs(Math.sin(2.5 * Math.atan2(y, x)));
    return solid(
        shaded(lit, dark, x, y),
        opacity * (1 - Timing.ease(Vector2d.length(x, y) - 2 * lobes, 0.55, 0.8)));
  }

  private static int shaded(int lit, int dark, double x, double y) {
    return Rgb.mix(lit, dark, Timing.ease(Vector2d.length(x + 0.2, y + 0.25), 0.15, 1));
  }

  private static int bubble(double x, double y, double radius) {
    double glint = 1 - Timing.ease(Vector2d.length(x + 0.36, y + 0.4), 0.12, 0.2);
    int film = Rgb.mix(0x8FE6FF, 0xFFA8E8, Timing.ease(x + y, -0.4, 1));
    double opacity = (0.2 + 0.8 * Timing.ease(radius, 0.55, 0.84)) * inside(0.9 - radius);
    return solid(Rgb.mix(film, Paint.WHITE, glint), Math.max(glint, opacity));
  }

  private static int star(double x, double y, double radius) {
    double fromTip = Math.abs(Math.IEEEremainder(Math.atan2(x, -y), 2 * Math.PI / 5));
    double depth = (0.9 - radius * (Math.cos(fromTip) + 2 * Math.sin(fromTip))) / 2;
    return solid(Rgb.mix(Paint.CREAM, Paint.GOLD, Timing.ease(radius, 0, 0.4)), inside(depth));
  }

  private static int spark(int colour, double x, double y) {
    double reach = Math.sqrt(Math.abs(x)) + Math.sqrt(Math.abs(y));
    return solid(
        Rgb.mix(Paint.WHITE, colour, Timing.ease(reach, 0.3, 0.8)),
        1 - Timing.ease(reach, 0.88, 1));
  }

  /** Two six-sided points, base to base. */
  private static int gem(int dark, int bright, double x, double y, double turn) {
    double girdle = -0.2;
    double half = 0.56 * (y < girdle ? (y + 0.9) / (0.9 + girdle) : (0.9 - y) / (0.9 - girdle));
    if (half <= 0) {
      return 0;
    }
    double round = Math.asin(Math.clamp(x / half, -1, 1));
    double facing = (Math.floor((round - turn) / FACET) + 0.5) * FACET + turn;
    double light = Math.max(0, Math.cos(facing + 0.6));
    int colour =
        y < girdle
            ? Rgb.mix(bright, Paint.WHITE, 0.8 * Math.pow(light, 4))
            : Rgb.mix(dark, bright, light * light * 0.85);
    return solid(colour, inside(half - Math.abs(x)));
  }

  /** The share of a pixel that is covered, this far inside an edge. */
  private static double inside(double depth) {
    return Math.clamp(0.5 + depth * CELL / 2, 0, 1);
  }

  private static int solid(int rgb, double opacity) {
    return (int) Math.round(255 * opacity) << 24 | Rgb.mix(0, rgb, opacity);
  }

  /** More colour than alpha, which adds light to what is behind. */
  private static int glow(int rgb, double radius) {
    double left = Math.max(0, 1 - radius / 0.95);
    return (int) Math.ceil(40 * left * left) << 24 | Rgb.mix(0, rgb, left * left);
  }
}
