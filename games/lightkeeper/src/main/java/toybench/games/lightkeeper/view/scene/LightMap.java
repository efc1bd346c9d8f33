package toybench.games.lightkeeper.view.scene;

import java.util.Arrays;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** The light that falls on each pixel of a frame, in bands with dithered edges. */
final class LightMap {
  private static final int LONGEST_RADIUS = 20 * Tile.SIZE;
  private static final int BANDS = 7;
  private static final float[] DITHER = {0.3f, 0.55f};

  private static final int CARRIES = (0x200 << 20) | (0x200 << 10) | 0x200;

  /** For one quadrant round a light, since a root and an arc tangent for each pixel are slow. */
  private static final float[] DISTANCES = new float[LONGEST_RADIUS * LONGEST_RADIUS];

  private static final byte[] ANGLES = new byte[DISTANCES.length];

  static {
    for (int i = 0; i < DISTANCES.length; i++) {
      int x = i % LONGEST_RADIUS;
      int y = i / LONGEST_RADIUS;
      DISTANCES[i] = (float) Math.sqrt(x * x + y * y);
      int ray = (int) (Math.atan2(y, x) * Shadows.RAYS / (2 * Math.PI));
      ANGLES[i] = (byte) Math.min(Shadows.RAYS / 4 - 1, ray);
    }
  }

  private final int[] light = new int[Stage.WIDTH * Stage.HEIGHT];
  private final Lighting behind = new Lighting();
  private final Lighting inFront = new Lighting();
  private final Shadows shadows = new Shadows();
  private final float[] spread = new float[Shadows.RAYS];
  private final int[] bands = new int[BANDS + 2];
  private Shadows.Walls walls = (_, _) -> false;
  private Box view = new Box(0, 0, Stage.WIDTH, Stage.HEIGHT);

  /** Starts a frame in the dark. */
  void begin(Box shown, Shadows.Walls blocking) {
    view = shown;
    walls = blocking;
    Arrays.fill(light, 0);
  }

  /** A light that shines all round. At a strength of 1 its middle is as bright as day. */
  void lamp(int x, int y, double radius, int colour, double strength) {
    Arrays.fill(spread, 1);
    shine(x, y, radius, colour, strength);
  }

  /** A light with two beams, back to back, at some angle. */
  void beacon(int x, int y, double radius, int colour, double angle) {
    for (int ray = 0; ray < Shadows.RAYS; ray++) {
      double off =
          Math.abs(Scatter.wrapped(ray * 2.0 / Shadows.RAYS - angle / Math.PI + 0.5, 1) - 0.5);
      spread[ray] = (float) Math.clamp(2.6 - off * 14, 0.3, 1.3);
    }
    shine(x, y, radius, colour, 1);
  }

  /** Adds to one pixel some light that {@link #packed} has made. */
  void add(int x, int y, int packed) {
    if (view.overlaps(x, y, 1, 1)) {
      addAt((y - view.y()) * Stage.WIDTH + x - view.x(), packed);
    }
  }

  static int packed(int colour, double strength) {
    double scale = Math.clamp(strength, 0, 2) * Lighting.FULL / 255;
    return ((int) (Colours.red(colour) * scale) << 20)
        | ((int) (Colours.green(colour) * scale) << 10)
        | (int) (Colours.blue(colour) * scale);
  }

  /**
   * Lights a frame, but for what a layer in front is going to cover.
   *
   * @param ambient the colour of the light where there is no other
   * @param haze how much the air itself glows, from 0 to 255
   */
  void lightBehind(Raster frame, Raster layer, int ambient, int haze) {
    int[] pixels = frame.pixels().argb();
    int[] cover = layer.pixels().argb();
    behind.set(ambient, haze);
    for (int i = 0; i < light.length; i++) {
      if (cover[i] >>> 24 != 0xff) {
        pixels[i] = behind.of(pixels[i], light[i]);
      }
    }
  }

  /** Lights a layer as it lays it on the frame. */
  void lay(Raster layer, Raster frame, int ambient, int haze) {
    int[] from = layer.pixels().argb();
    int[] to = frame.pixels().argb();
    inFront.set(ambient, haze);
    for (int i = 0; i < light.length; i++) {
      int alpha = from[i] >>> 24;
      if (alpha != 0) {
        int colour = inFront.of(from[i], light[i]);
        to[i] = alpha == 0xff ? colour : Colours.mixed(to[i], colour, alpha / 255.0);
      }
    }
  }

  private void shine(int x, int y, double reach, int colour, double strength) {
    int radius = (int) Math.min(LONGEST_RADIUS - 1, reach);
    if (radius < 1 || !view.overlaps(x - radius, y - radius, 2 * radius, 2 * radius)) {
      return;
    }
    shadows.cast(walls, x, y, radius);
    for (int band = 0; band < bands.length; band++) {
      bands[band] = packed(colour, strength * Math.min(1, (double) band / BANDS));
    }
    int lastRow = Math.min(view.bottom() - 1, y + radius);
    for (int row = Math.max(view.y(), y - radius); row <= lastRow; row++) {
      shineOnRow(x, row, row - y, radius);
    }
  }

  private void shineOnRow(int x, int row, int down, int radius) {
    int half = (int) Math.sqrt(radius * radius - down * down);
    int above = down < 0 ? Shadows.RAYS - 1 : 0;
    int table = Math.abs(down) * LONGEST_RADIUS;
    int centre = (row - view.y()) * Stage.WIDTH + x - view.x();
    int first = Math.max(view.x() - x, -half);
    int last = Math.min(view.right() - 1 - x, half);
    float perPixel = 1f / radius;
    for (int aside = first; aside <= last; aside++) {
      int cell = table + Math.abs(aside);
      // The table has one quadrant. Flipping a ray's bits mirrors it into the others.
      int ray = ANGLES[cell] ^ ((aside >> 31) & (Shadows.RAYS / 2 - 1)) ^ above;
      float distance = DISTANCES[cell];
      float reaching = shadows.reaching(ray, distance);
      if (reaching > 0) {
        float share = (1 - distance * perPixel) * reaching * spread[ray];
        // Only a seam between two bands is dithered: all over, it would crawl as the light moves.
        int band = (int) (share * BANDS * 1.15f + DITHER[(x + aside + row) & 1]);
        addAt(centre + aside, bands[Math.min(BANDS, band)]);
      }
    }
  }

  /** A channel that overflows stays full. */
  private void addAt(int index, int packed) {
    int sum = light[index] + packed;
    int carried = sum & CARRIES;
    light[index] = (sum | (carried - (carried >> 9))) & ~CARRIES;
  }
}
