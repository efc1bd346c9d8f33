package toybench.ui.three;

import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;

/** A material of one colour that fades without making garbage. */
final class Tint {
  private static final int STEPS = 40;

  private final Color[] fades = new Color[STEPS + 1];
  private final PhongMaterial material;

  Tint(Color colour) {
    for (int step = 0; step <= STEPS; step++) {
      // JavaFX blends meshes as premultiplied, so a colour must darken as it thins.
      double share = (double) step / STEPS;
      fades[step] = colour.deriveColor(0, 1, share, share);
    }
    material = new PhongMaterial(fades[STEPS]);
  }

  PhongMaterial material() {
    return material;
  }

  void setOpacity(double opacity) {
    material.setDiffuseColor(fades[Math.clamp(Math.round(opacity * STEPS), 0, STEPS)]);
  }
}
