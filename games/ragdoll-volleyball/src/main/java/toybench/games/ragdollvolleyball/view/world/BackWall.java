package toybench.games.ragdollvolleyball.view.world;

import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.joml.Vector3d;
import toybench.engine.model.Model;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;

/**
 * One bay of the riveted wall, from girder to girder, centred on x = 0 at z = 0. It is all flat.
 */
final class BackWall {
  /** The height of a row of plates. */
  static final double ROW = 1.3;

  static final int ROWS = 12;

  private static final double SILL = 5.35;
  private static final double UPPER_SILL = 9.3;
  private static final double WINDOW_HEIGHT = 1.1;
  private static final int PIXELS_ACROSS = 128;
  private static final int PIXELS_UP = 40 * ROWS;

  private BackWall() {}

  /** The plates' paint with the light that falls on it, to be stretched over a bay. */
  static Image light() {
    WritableImage picture = new WritableImage(PIXELS_ACROSS, PIXELS_UP);
    int[] argb = new int[PIXELS_ACROSS * PIXELS_UP];
    for (int pixel = 0; pixel < argb.length; pixel++) {
      int row = pixel / PIXELS_ACROSS;
      double y = (1 - (row + 0.5) / PIXELS_UP) * ROWS * ROW;
      argb[pixel] = 0xFF000000 | lit((pixel % PIXELS_ACROSS + 0.5) / PIXELS_ACROSS, y);
    }
    picture
        .getPixelWriter()
        .setPixels(
            0,
            0,
            PIXELS_ACROSS,
            PIXELS_UP,
            PixelFormat.getIntArgbInstance(),
            argb,
            0,
            PIXELS_ACROSS);
    return picture;
  }

  /** {@code across} runs from 0 to 1 over the bay. */
  private static int lit(double across, double y) {
    int row = (int) (y / ROW);
    int plate = (int) (2 * across + row % 2 * 0.5);
    double sheen = 0.035 * ((plate * 5 + row * 3) % 4) + 0.09 * (y / ROW - row);
    double fromGirder = Math.min(across, 1 - across);
    double lamp =
        Timing.pulse(y, 3, 5.3, 5.9)
            * (1 - Timing.ease(fromGirder, 0, 0.1 + 0.07 * Math.max(0, 5.8 - y)));
    double slanted = across - 0.09 * (SILL - y);
    double sun =
        Timing.hold(slanted, 0.16, 0.22, 0.5, 0.56) * Timing.hold(y, 0.8, SILL, SILL, SILL + 0.1);
    double shade =
        0.22 * (1 - Timing.ease(across, 0.03, 0.12)) + 0.3 * (1 - Timing.ease(y, 0, 0.7));
    int colour = Rgb.mix(plate(y), Paint.WHITE, sheen * (1 - Timing.ease(y, 13, ROWS * ROW)));
    return Rgb.mix(Rgb.mix(colour, Paint.SHADE, shade), 0xFFF8C8, Math.max(0.55 * lamp, 0.3 * sun));
  }

  private static int plate(double y) {
    return y < ROW ? Paint.DADO : Rgb.mix(Paint.WALL, Paint.HIGH_WALL, Timing.ease(y, 2.5, 8));
  }

  /** Seams, rivets, windows, and the girder on the bay's left. */
  static Model details(double width) {
    ModelBuilder paint = new ModelBuilder();
    Mural wall = new Mural(paint, (x, y) -> new Vector3d(x, y, 0));
    double half = width / 2;
    for (int row = 0; row < ROWS; row++) {
      plates(wall, row, half);
    }
    wall.box(0xFFE08A, -half, ROW - 0.06, half, ROW + 0.06);
    wall.box(0x24709A, -half, 0, half, 0.12);
    window(wall, 0.62 * half, SILL);
    window(wall, 0.62 * half, UPPER_SILL);
    truss(wall, half, 7);
    truss(wall, half, 11.7);
    return paint.build();
  }

  /** The upright between two bays, centred on x = 0. */
  static Model girder() {
    ModelBuilder paint = new ModelBuilder();
    Mural wall = new Mural(paint, (x, y) -> new Vector3d(x, y, 0));
    int flange = Rgb.mix(Paint.STEEL, Paint.WALL, 0.55);
    int web = Rgb.mix(Paint.STEEL, Paint.WALL, 0.2);
    wall.box(web, -0.11, 0, 0.11, 40);
    wall.box(flange, -0.17, 0, -0.11, 40);
    wall.box(Paint.STEEL, 0.11, 0, 0.17, 40);
    for (double y = 0.45; y < ROWS * ROW; y += ROW / 4) {
      wall.rivet(web, 0, y);
    }
    wall.box(0x24709A, -0.22, 0, 0.22, 0.22);
    return paint.build();
  }

  /** Every other row is set over by half a plate. */
  private static void plates(Mural wall, int row, double half) {
    double low = row * ROW;
    int plate = plate(low + ROW / 2);
    int seam = Rgb.mix(plate, Paint.SHADE, 0.32);
    int edge = Rgb.mix(plate, Paint.WHITE, 0.4);
    wall.box(seam, -half, low + ROW - 0.014, half, low + ROW + 0.014);
    wall.box(edge, -half, low + ROW - 0.034, half, low + ROW - 0.014);
    for (int rivet = 1; rivet < 12; rivet++) {
      wall.rivet(plate, half * (rivet / 6.0 - 1) + 0.1, low + ROW - 0.15);
    }
    for (double x : row % 2 == 0 ? new double[] {0} : new double[] {-half / 2, half / 2}) {
      wall.box(seam, x - 0.014, low, x + 0.014, low + ROW);
      wall.box(edge, x + 0.014, low, x + 0.032, low + ROW - 0.02);
      for (int rivet = 0; rivet < 3; rivet++) {
        wall.rivet(plate, x + 0.1, low + 0.22 + 0.31 * rivet);
      }
    }
  }

  private static void window(Mural wall, double half, double sill) {
    double top = sill + WINDOW_HEIGHT;
    wall.box(Paint.STEEL, -half - 0.07, sill - 0.07, half + 0.07, top + 0.07);
    for (int band = 0; band < 6; band++) {
      int sky = Rgb.mix(0xFFF6D0, 0xB4E6FF, band / 5.0);
      wall.box(
          sky,
          -half,
          Easing.mix(sill, top, band / 6.0),
          half,
          Easing.mix(sill, top, (band + 1) / 6.0));
    }
    wall.oval(Paint.WHITE, -0.4 * half, sill + 0.7, 0.42, 0.1, 14);
    wall.oval(Paint.WHITE, -0.45 * half, sill + 0.78, 0.2, 0.13, 12);
    int roofs = 0xBFDDE6;
    for (int shed = 0; shed < 4; shed++) {
      double left = half * (shed / 2.0 - 1);
      double right = left + half / 2;
      wall.polygon(roofs, left, sill, right, sill, right, sill + 0.34, left, sill + 0.14);
    }
    wall.box(roofs, 0.68 * half, sill, 0.68 * half + 0.13, sill + 0.8);
    for (int bar = -1; bar <= 1; bar++) {
      wall.box(Paint.STEEL, bar * half / 2 - 0.02, sill, bar * half / 2 + 0.02, top);
    }
    wall.box(Paint.STEEL, -half, sill + 0.53, half, sill + 0.57);
    wall.box(0xD8F7F0, -half - 0.13, sill - 0.12, half + 0.13, sill - 0.04);
  }

  private static void truss(Mural wall, double half, double low) {
    double high = low + 0.7;
    for (int brace = 0; brace < 6; brace++) {
      double foot = half * ((brace + brace % 2) / 3.0 - 1);
      double head = half * ((brace + 1 - brace % 2) / 3.0 - 1);
      wall.polygon(
          Paint.STEEL, foot - 0.06, low, foot + 0.06, low, head + 0.06, high, head - 0.06, high);
    }
    wall.box(0x3189B4, -half, low - 0.07, half, low + 0.07);
    wall.box(0x3189B4, -half, high - 0.07, half, high + 0.07);
  }
}
