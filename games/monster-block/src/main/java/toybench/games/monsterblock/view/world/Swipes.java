package toybench.games.monsterblock.view.world;

import java.util.List;
import javafx.scene.DepthTest;
import javafx.scene.Node;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Timing;
import toybench.ui.three.Easing;
import toybench.ui.three.Rgb;
import toybench.ui.three.Sketch;

/** The claw's trail: three bright gashes for a hit, and one thin pale wisp for a miss. */
final class Swipes {
  private static final double SECONDS = 0.26;
  private static final int STEPS = 12;
  private static final double HALF_SWEEP = 1.15;

  private final Sketch edge = new Sketch(3 * STEPS, Rgb.colour(Paint.ORANGE));
  private final Sketch core = new Sketch(3 * STEPS, Rgb.colour(Paint.WHITE));
  private final Vector3d nearer = new Vector3d();
  private double age = SECONDS;
  private double reach;
  private boolean landed;

  List<Node> nodes() {
    return List.of(edge.node(), core.node());
  }

  void start(boolean hit, double range) {
    landed = hit;
    reach = range;
    age = 0;
  }

  void clear() {
    age = SECONDS;
  }

  void draw(MonsterView monster, Vector3dc toViewer, double seconds) {
    age += seconds;
    if (age < SECONDS) {
      // They show through the wall that they tear, but not through the monster's own back.
      double facing =
          toViewer.x() * Math.sin(monster.heading()) + toViewer.z() * Math.cos(monster.heading());
      DepthTest depth = facing < -0.2 ? DepthTest.ENABLE : DepthTest.DISABLE;
      edge.node().setDepthTest(depth);
      core.node().setDepthTest(depth);
      edge.face(toViewer);
      core.face(toViewer);
      core.setOpacity(landed ? 1 : 0.75);
      if (landed) {
        for (int claw = -1; claw <= 1; claw++) {
          gash(edge, monster, claw, 0.5, toViewer.mul(1.0, nearer));
          gash(core, monster, claw, 0.28, toViewer.mul(1.6, nearer));
        }
      } else {
        gash(core, monster, 0, 0.24, nearer.zero());
      }
    }
    edge.finish();
    core.finish();
  }

  /** A crescent from high on the right to low on the left; its tail chases its tip. */
  private void gash(Sketch sketch, MonsterView monster, int claw, double width, Vector3dc shift) {
    double share = age / SECONDS;
    double tip = Easing.out(0.2 + 2 * share);
    double tail = Timing.ease(share, 0.25, 1);
    for (int step = 0; step <= STEPS; step++) {
      double part = (double) step / STEPS;
      double along = Easing.mix(tail, tip, part);
      double heading = monster.heading() + HALF_SWEEP * (2 * along - 1) * (claw == 0 ? 1 : 0.88);
      double radius = reach * (0.95 + 0.07 * claw);
      double x = shift.x() + monster.x() + radius * Math.sin(heading);
      double y = shift.y() + monster.height() * (0.74 - 0.52 * along + 0.085 * claw);
      double z = shift.z() + monster.z() + radius * Math.cos(heading);
      if (step == 0) {
        sketch.moveTo(x, y, z, 0);
      } else {
        sketch.lineTo(x, y, z, width * Math.sin(Math.PI * part * part) * (1 - tail * tail));
      }
    }
  }
}
