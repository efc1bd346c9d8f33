package toybench.games.mousehouse.view.world;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Timing;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.ui.three.Easing;
import toybench.ui.three.Sketch;

/** The player's shadow: a crisp disc on whatever the mouse would land on. */
final class Blob {
  private static final int QUADS = 24;
  private static final double CLEARANCE = 0.06;

  private final Sketch disc = new Sketch(QUADS, Color.rgb(36, 22, 64));

  /** In the air it has a pale rim, which shows on dark furniture. */
  private final Sketch rim = new Sketch(QUADS, Color.WHITE);

  private final Vector3d centre = new Vector3d();

  List<Node> nodes() {
    return List.of(disc.node(), rim.node());
  }

  void draw(Vector3dc feet, Furniture furniture, Vector3dc eye) {
    double ground = furniture.groundBelow(feet.x(), feet.y() + 0.05, feet.z());
    double aloft = Timing.ease(feet.y() - ground, 0, 1.5);
    centre.set(feet.x(), ground + CLEARANCE, feet.z());
    double distance = centre.distance(eye);
    // Sliding toward the eye lifts it clear of rims and lids, and does not move it on the screen.
    double slid = Math.min(0.5, 0.8 * aloft / distance);
    centre.lerp(eye, slid);
    double radius = Math.max(0.44, 0.022 * distance) * (1 - slid);
    disc.setOpacity(Easing.mix(0.36, 0.55, aloft));
    disc.ring(centre, radius, radius, QUADS);
    rim.setOpacity(0.8 * aloft);
    if (aloft > 0) {
      rim.ring(centre, 1.14 * radius, 0.14 * radius, QUADS);
    }
    disc.finish();
    rim.finish();
  }
}
