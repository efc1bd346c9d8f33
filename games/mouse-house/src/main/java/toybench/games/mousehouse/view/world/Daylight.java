package toybench.games.mousehouse.view.world;

import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import toybench.ui.three.LightRig;

/** The room's lights. The camera goes all round, so no side may be dull. */
final class Daylight {
  private static final Point3D SUNLIGHT = new Point3D(-0.5, -0.55, -0.67);

  private Daylight() {}

  /** A warm key and a cool fill, and some more light for what should seem to glow. */
  static LightRig over(Node... glowing) {
    LightRig lights =
        new LightRig(
            SUNLIGHT,
            Color.color(0.7, 0.68, 0.66),
            Color.color(0.35, 0.32, 0.25),
            Color.color(0.2, 0.23, 0.29),
            Color.color(0.08, 0.11, 0.17));
    AmbientLight glow = new AmbientLight(Color.gray(0.13));
    glow.getScope().addAll(glowing);
    lights.getChildren().add(glow);
    return lights;
  }
}
