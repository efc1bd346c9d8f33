package toybench.games.oddarms.view.world;

import java.util.List;
import javafx.geometry.Point3D;
import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.joml.Matrix4f;
import toybench.engine.model.Geometry;
import toybench.ui.three.QuadMesh;
import toybench.ui.three.ShadowMask;

/**
 * The props' shadows and the lamp's falloff, as one layer on the wood round the mat. It ends in the
 * background's colour, so the bench has no edge to see.
 */
final class Shade {
  private static final int PIXELS = 512;
  private static final double HALF = 66;
  private static final double WOOD = -0.15;

  private final ShadowMask mask = new ShadowMask(PIXELS, 2 * HALF);
  private final WritableImage picture = new WritableImage(PIXELS, PIXELS);
  private final QuadMesh mesh = new QuadMesh(4, picture);
  private final float[] dusk = new float[PIXELS * PIXELS];
  private final int[] pixels = new int[dusk.length];

  Shade() {
    for (int at = 0; at < dusk.length; at++) {
      dusk[at] = (float) Lamplight.dusk(place(at % PIXELS), place(at / PIXELS));
    }
    for (int side = 0; side < 4; side++) {
      corner(side, Mat.HALF);
      corner(side, HALF - 1);
      corner(side + 1, HALF - 1);
      corner(side + 1, Mat.HALF);
    }
    mesh.finish();
  }

  /** For an unlit group with no depth test, after the wood. */
  Node node() {
    return mesh.node();
  }

  /** Takes the parts of all that stands on the bench, in the world's space. */
  void bake(List<Geometry> standing) {
    mask.clear(2 * HALF);
    cast(standing, Lamplight.FALL);
    mask.settle(0.6, 0.5);
    cast(standing, ShadowMask.OVERHEAD);
    mask.settle(0.9, 0.55);
    for (int at = 0; at < pixels.length; at++) {
      double dark = 1 - (1 - dusk[at]) * (1 - mask.shade(at % PIXELS, at / PIXELS));
      pixels[at] = (int) Math.round(255 * dark) << 24 | Paint.NIGHT;
    }
    picture
        .getPixelWriter()
        .setPixels(0, 0, PIXELS, PIXELS, PixelFormat.getIntArgbInstance(), pixels, 0, PIXELS);
  }

  private void cast(List<Geometry> standing, Point3D light) {
    Matrix4f raised = new Matrix4f().translation(0, (float) -WOOD, 0);
    standing.forEach(part -> mask.cast(part.positions(), part.indices(), raised, light));
  }

  private void corner(int index, double half) {
    double x = index % 4 < 2 ? -half : half;
    double z = (index + 1) % 4 < 2 ? -half : half;
    mesh.corner(x, WOOD, z, (1 + x / HALF) / 2, (1 + z / HALF) / 2);
  }

  private static double place(int pixel) {
    return HALF * (2 * (pixel + 0.5) / PIXELS - 1);
  }
}
