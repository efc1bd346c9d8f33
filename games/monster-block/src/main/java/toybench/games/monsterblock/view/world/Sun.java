package toybench.games.monsterblock.view.world;

import javafx.geometry.Point3D;
import javafx.scene.paint.Color;
import org.joml.Matrix4fc;
import toybench.ui.three.LightRig;
import toybench.ui.three.ModelView;
import toybench.ui.three.ShadowMask;

/** The light over the city, and the shade that it leaves. */
final class Sun {
  /** From the viewer's left, so that one visible wall is lit and shadows fall in plain sight. */
  static final Point3D DIRECTION = new Point3D(0.62, -1, -0.6);

  static final double SHADE = 0.3;

  private Sun() {}

  /** The sky is in the ambient light: a third lamp would cost time on every pixel. */
  static LightRig lights() {
    return new LightRig(
        DIRECTION,
        Color.color(0.69, 0.66, 0.63),
        Color.color(0.50, 0.46, 0.41),
        Color.color(0.05, 0.10, 0.19),
        Color.BLACK);
  }

  /** How far from its foot, along x or z, the shadow of something this high can reach. */
  static double reach(double height) {
    return Math.max(Math.abs(reachX(height)), Math.abs(reachZ(height)));
  }

  /** Where along x the shadow of a point this high falls. */
  static double reachX(double height) {
    return height * DIRECTION.getX();
  }

  static double reachZ(double height) {
    return height * DIRECTION.getZ();
  }

  /** Adds a model's cast shadow to a mask, and the darkening round its foot. */
  static void shade(ShadowMask mask, ModelView view, Matrix4fc place, double footSoftness) {
    mask.cast(view, place, DIRECTION);
    mask.settle(0.22, SHADE);
    mask.cast(view, place, ShadowMask.OVERHEAD);
    mask.settle(footSoftness, SHADE);
  }
}
