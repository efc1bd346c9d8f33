package toybench.games.oddarms.view.world;

import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.PointLight;
import javafx.scene.paint.Color;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.LightRig;

/** The light on the bench: even on the toys, so that they always read, and fading on the rest. */
final class Lamplight {
  /** The way that shadows fall. */
  static final Point3D FALL = new Point3D(0.62, -1, 0.3);

  /** The middle of the lamp's pool. */
  static final double POOL_X = -15;

  static final double POOL_Z = -17;

  private Lamplight() {}

  /** The key is on the lamp's side but in front, to light faces; the lamp itself would not. */
  static LightRig onToys() {
    return new LightRig(
        new Point3D(0.7, -1, -0.62),
        Color.color(0.60, 0.57, 0.58),
        Color.color(0.62, 0.54, 0.40),
        Color.color(0.10, 0.17, 0.32),
        Color.BLACK);
  }

  /** Takes the props out of the toys' light, and gives them a lamp that fades with distance. */
  static Group onProps(Node props, LightRig toys) {
    for (Node light : toys.getChildren()) {
      ((LightBase) light).getExclusionScope().add(props);
    }
    PointLight lamp = new PointLight(Color.color(1, 0.84, 0.6));
    lamp.setTranslateX(POOL_X);
    lamp.setTranslateY(22);
    lamp.setTranslateZ(POOL_Z + 7);
    lamp.setQuadraticAttenuation(0.00028);
    lamp.getScope().add(props);
    AmbientLight room = new AmbientLight(Color.color(0.46, 0.42, 0.46));
    room.getScope().add(props);
    return new Group(lamp, room);
  }

  /** How much of the bench's own colour is lost to the dark, from 0 in the pool to 1 at its rim. */
  static double dusk(double x, double z) {
    double fromPool = 0.56 * Timing.ease(Math.hypot(x - POOL_X, z - POOL_Z), 10, 66);
    double rim = Timing.ease(Math.max(Math.abs(x) - 4, z), 33, 58);
    return 1 - (1 - fromPool) * (1 - rim);
  }
}
