package toybench.games.oddarms.view.world;

import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.joml.Vector2d;
import org.joml.Vector3d;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.QuadMesh;
import toybench.ui.three.Rgb;

/** The walls round the back of the bench, which a low camera would otherwise see past. */
final class Pegboard {
  static final double BACK = -45;
  static final double SIDE = 52.5;

  private static final double FRONT = 45;
  private static final double HEIGHT = 40;

  /** The picture runs along the left wall, the back one and the right one. */
  private static final double LENGTH = 2 * (SIDE + FRONT - BACK);

  private static final int WIDE = 1824;
  private static final int HIGH = 256;
  private static final double PITCH = 2.5;
  private static final double RAIL = 2.4;

  /** Painting takes a good part of the time in which the game opens, so it is done only once. */
  private static final int[] PIXELS = paint();

  private Pegboard() {}

  /** For an unlit group. */
  static Node node() {
    WritableImage picture = new WritableImage(WIDE, HIGH);
    picture
        .getPixelWriter()
        .setPixels(0, 0, WIDE, HIGH, PixelFormat.getIntArgbInstance(), PIXELS, 0, WIDE);
    QuadMesh mesh = new QuadMesh(3, picture);
    wall(mesh, -LENGTH / 2, -SIDE);
    wall(mesh, -SIDE, SIDE);
    wall(mesh, SIDE, LENGTH / 2);
    mesh.finish();
    return mesh.node();
  }

  private static int[] paint() {
    int[] pixels = new int[WIDE * HIGH];
    for (int row = 0; row < HIGH; row++) {
      for (int column = 0; column < WIDE; column++) {
        double along = LENGTH * ((column + 0.5) / WIDE - 0.5);
        pixels[row * WIDE + column] = 0xFF << 24 | colour(along, HEIGHT * (1 - (row + 0.5) / HIGH));
      }
    }
    return pixels;
  }

  /** Textures repeat, so the picture's own top and bottom rows are kept out of sight. */
  private static void wall(QuadMesh mesh, double from, double to) {
    mesh.corner(x(from), HEIGHT, z(from), 0.5 + from / LENGTH, 0.02);
    mesh.corner(x(from), -0.2, z(from), 0.5 + from / LENGTH, 0.995);
    mesh.corner(x(to), -0.2, z(to), 0.5 + to / LENGTH, 0.995);
    mesh.corner(x(to), HEIGHT, z(to), 0.5 + to / LENGTH, 0.02);
  }

  private static double x(double along) {
    return Math.clamp(along, -SIDE, SIDE);
  }

  private static double z(double along) {
    return BACK + Math.max(0, Math.abs(along) - SIDE);
  }

  private static int colour(double along, double y) {
    double fromLamp = Vector3d.length(x(along) + 27, 1.5 * (y - 8), z(along) + 27);
    double glow = 1 - Timing.ease(fromLamp, 8, 62);
    int board = Rgb.mix(0x182C3A, 0x66704F, glow * glow);
    double hole = Vector2d.length(fromHole(along), fromHole(y));
    board = Rgb.mix(board, Paint.NIGHT, 0.55 * (1 - Timing.ease(hole, 0.12, 0.36)));
    int rail = Rgb.mix(0x2C1810, 0x7E4A2A, (0.3 + 0.7 * glow) * Timing.ease(y, -1, RAIL));
    int lit = y < RAIL ? rail : Rgb.mix(Paint.NIGHT, board, Timing.ease(y, RAIL - 1, RAIL + 1));
    double inCorner = 0.55 + 0.45 * Timing.ease(Math.abs(Math.abs(along) - SIDE), 0, 9);
    double kept = (1 - Timing.ease(z(along), 10, FRONT)) * (1 - Timing.ease(y, 12, HEIGHT - 3));
    return Rgb.mix(Paint.NIGHT, lit, inCorner * kept);
  }

  private static double fromHole(double along) {
    return along - PITCH * Math.rint(along / PITCH);
  }
}
