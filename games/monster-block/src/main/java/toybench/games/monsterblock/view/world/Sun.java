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
  static final Point3D DIRECTION = new Point3D(0.5, -1, -0.62);

  static final double SHADE = 0.3;

  private Sun() {}

  static LightRig lights() {
    return new LightRig(
        DIRECTION,
        Color.color(0.62, 0.59, 0.57),
        Color.color(0.50, 0.45, 0.36),
        Color.color(0.07, 0.12, 0.21),
        Color.color(0.0, 0.03, 0.08));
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
