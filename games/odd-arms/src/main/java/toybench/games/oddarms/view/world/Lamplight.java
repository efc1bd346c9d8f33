package toybench.games.oddarms.view.world;

import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.PointLight;
import javafx.scene.paint.Color;
import org.joml.Vector2d;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.LightRig;

/** The light on the bench: even on the toys, so that they always read, and fading on the rest. */
final class Lamplight {
  /** The way that shadows fall. */
  static final Point3D FALL = new Point3D(0.62, -1, 0.3);

  /** Where the lamp's light is strongest. */
  static final double POOL_X = -19;

  static final double POOL_Z = -19;

  private static final Color LAMP = Color.color(1, 0.82, 0.56);
  private static final Color LIMELIGHT = Color.color(0.15, 0.14, 0.12);
  private static final Color ROOM = Color.color(0.53, 0.47, 0.47);

  /** The key is on the lamp's side but in front, to light faces; the lamp itself would not. */
  private final LightRig toys =
      new LightRig(
          new Point3D(0.75, -1, -0.55),
          Color.color(0.52, 0.49, 0.52),
          Color.color(0.66, 0.58, 0.44),
          Color.color(0.10, 0.18, 0.34),
          Color.BLACK);

  private final PointLight lamp = new PointLight(LAMP);
  private final AmbientLight room = new AmbientLight(ROOM);
  private final AmbientLight limelight = new AmbientLight(LIMELIGHT);
  private final Group node = new Group(toys, lamp, room, limelight);
  private double dimmed;

  /** Takes the props out of the toys' light, and gives them a lamp that fades with distance. */
  Lamplight(Node props) {
    for (Node light : toys.getChildren()) {
      ((LightBase) light).getExclusionScope().add(props);
    }
    lamp.setTranslateX(-15);
    lamp.setTranslateY(22);
    lamp.setTranslateZ(-10);
    lamp.setQuadraticAttenuation(0.0002);
    lamp.getScope().add(props);
    room.getScope().add(props);
  }

  Node node() {
    return node;
  }

  LightRig rig() {
    return toys;
  }

  /** Gives something a little more light than the other toys have. */
  void brighten(Node star) {
    limelight.getScope().add(star);
  }

  /** From 0 in a fight to 1 in the showcase, where the props are dimmed to stand back. */
  void stage(double share) {
    if (share != dimmed) {
      dimmed = share;
      limelight.setColor(LIMELIGHT.interpolate(Color.BLACK, 0.7 * share));
      lamp.setColor(LAMP.interpolate(Color.BLACK, 0.3 * share));
      room.setColor(ROOM.interpolate(Color.BLACK, 0.35 * share));
    }
  }

  /** How much of the bench's own colour is lost to the dark, from 0 in the pool to 1 at its rim. */
  static double dusk(double x, double z) {
    double fromPool = 0.42 * Timing.ease(Vector2d.length(x - POOL_X, z - POOL_Z), 14, 70);
    double byTheWall =
        0.62 * Timing.ease(Math.max(Math.abs(x) - Pegboard.SIDE, Pegboard.BACK - z), -13, 0);
    double rim = Timing.ease(Math.max(Math.abs(x) + 0.4 * Math.max(0, z - 10) - 12, z), 36, 56);
    return 1 - (1 - fromPool) * (1 - byTheWall) * (1 - rim);
  }
}
