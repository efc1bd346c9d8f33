package toybench.games.oddarms.view.world;

import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.QuadMesh;
import toybench.ui.three.Rgb;

/**
 * The wall behind the bench, which a low camera would otherwise see past. It fades into the dark.
 */
final class Pegboard {
  static final double Z = -45;

  private static final double HALF_WIDTH = 80;
  private static final double HEIGHT = 40;
  private static final int WIDE = 1024;
  private static final int HIGH = 256;
  private static final double PITCH = 2.5;
  private static final double RAIL = 2.4;

  private Pegboard() {}

  /** For an unlit group. */
  static Node node() {
    int[] pixels = new int[WIDE * HIGH];
    for (int row = 0; row < HIGH; row++) {
      for (int column = 0; column < WIDE; column++) {
        double x = HALF_WIDTH * (2 * (column + 0.5) / WIDE - 1);
        pixels[row * WIDE + column] = 0xFF << 24 | colour(x, HEIGHT * (1 - (row + 0.5) / HIGH));
      }
    }
    WritableImage picture = new WritableImage(WIDE, HIGH);
    picture
        .getPixelWriter()
        .setPixels(0, 0, WIDE, HIGH, PixelFormat.getIntArgbInstance(), pixels, 0, WIDE);
    QuadMesh mesh = new QuadMesh(1, picture);
    // Textures repeat, so the picture's own top and bottom rows are kept out of sight.
    mesh.corner(-HALF_WIDTH, HEIGHT, Z, 0, 0.02);
    mesh.corner(-HALF_WIDTH, -0.2, Z, 0, 0.995);
    mesh.corner(HALF_WIDTH, -0.2, Z, 1, 0.995);
    mesh.corner(HALF_WIDTH, HEIGHT, Z, 1, 0.02);
    mesh.finish();
    return mesh.node();
  }

  private static int colour(double x, double y) {
    double glow = 1 - Timing.ease(Math.hypot(x + 24, 1.5 * (y - 8)), 0, 48);
    int board = Rgb.mix(0x1C3440, 0x6C7558, glow * glow);
    double hole = Math.hypot(Math.IEEEremainder(x, PITCH), Math.IEEEremainder(y, PITCH));
    board = Rgb.mix(board, Paint.NIGHT, 0.65 * (1 - Timing.ease(hole, 0.14, 0.38)));
    int rail = Rgb.mix(0x2C1810, 0x8A5430, (0.3 + 0.7 * glow) * Timing.ease(y, -1, RAIL));
    int lit = y < RAIL ? rail : Rgb.mix(Paint.NIGHT, board, Timing.ease(y, RAIL - 1, RAIL + 1));
    double kept = (1 - Timing.ease(Math.abs(x), 42, 72)) * (1 - Timing.ease(y, 14, HEIGHT - 3));
    return Rgb.mix(Paint.NIGHT, lit, kept);
  }
}
