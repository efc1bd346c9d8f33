package toybench.games.bisonlaunch.view.world;

import java.util.Arrays;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.transform.Rotate;
import org.joml.Vector2d;
import org.joml.Vector3d;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Dice;
import toybench.games.bisonlaunch.rules.Bison;
import toybench.ui.three.Easing;
import toybench.ui.three.Sketch;

/** What shows his speed: the trail behind him, the rocket's flame and the lines at the edges. */
final class Wake {
  private static final int TRAIL_TICKS = 20;
  private static final int LINES = 22;

  /** The speeds at which the first line shows, and the last. */
  private static final double BRISK = 20;

  private static final double FLAT_OUT = 55;
  private static final double IN_FRONT = 110;

  private final Sketch trail = new Sketch(TRAIL_TICKS, Color.WHITE);
  private final Sketch flame = new Sketch(8, Color.web("#ff6a13"));
  private final Sketch core = new Sketch(8, Color.web("#fff3a0"));
  private final Sketch lines = new Sketch(2 * LINES, Color.WHITE);

  /** Where he was in the last ticks, the latest first. */
  private final Vector2d[] path = new Vector2d[TRAIL_TICKS];

  private double burn;
  private double rush;
  private double clock;
  private double streamed;

  Wake() {
    Arrays.setAll(path, _ -> new Vector2d());
    List.of(trail, flame, core).forEach(sketch -> sketch.face(Director.TO_VIEWER));
    lines.face(new Vector3d(0, 0, 1));
    lines.node().getTransforms().add(new Rotate(-Math.toDegrees(Director.TILT), Rotate.X_AXIS));
    lines.setOpacity(0.8);
  }

  List<Node> nodes() {
    return List.of(trail.node(), flame.node(), core.node(), lines.node());
  }

  void jumpTo(Bison bison) {
    for (Vector2d point : path) {
      point.set(bison.x(), bison.y());
    }
    burn = 0;
    rush = 0;
  }

  void onTick(Bison bison) {
    for (int index = TRAIL_TICKS - 1; index > 0; index--) {
      path[index].set(path[index - 1]);
    }
    path[0].set(bison.x(), bison.y());
  }

  /** He is at a height over the origin. A calm view has no lines. */
  void draw(Bison bison, double y, Director view, boolean calm, double seconds) {
    clock += seconds;
    streamed += seconds * (1.6 + bison.speed() / 30);
    burn =
        Easing.mix(
            burn, bison.diving() ? 1 : 0, Easing.catchUp(seconds, bison.diving() ? 0.02 : 0.06));
    double wanted = bison.diving() ? 1 : Timing.ease(bison.speed(), BRISK, FLAT_OUT);
    rush = Easing.mix(rush, wanted, Easing.catchUp(seconds, 0.12));
    trail.setOpacity(0.5 * Timing.ease(bison.speed(), 6, 26));
    trail.moveTo(0, y, -1.5, 1.7);
    for (int index = 1; index < TRAIL_TICKS; index++) {
      trail.lineTo(
          path[index].x - view.origin(),
          path[index].y,
          -1.5,
          1.7 * (1 - (index + 1.0) / TRAIL_TICKS));
    }
    if (burn > 0.05) {
      double length = burn * (8 + (calm ? 0 : Math.sin(70 * clock)));
      tongue(flame, y, -1.2, length, 2.9 * burn);
      tongue(core, y, -1, 0.68 * length, 1.7 * burn);
    }
    for (int line = 0; !calm && line < Math.round(LINES * Math.sqrt(rush)); line++) {
      line(line, view, bison.diving());
    }
    trail.finish();
    flame.finish();
    core.finish();
    lines.finish();
  }

  private static void tongue(Sketch sketch, double y, double z, double length, double width) {
    sketch.moveTo(0, y + 0.2, z, 0.4 * width);
    sketch.lineTo(0, y + 0.4 + 0.14 * length, z, 0.88 * width);
    sketch.lineTo(0, y + 0.5 + 0.3 * length, z, width);
    sketch.lineTo(0, y + 0.6 + 0.55 * length, z, 0.62 * width);
    sketch.lineTo(0, y + 0.7 + length, z, 0);
  }

  /** Lines stream back along the top and the bottom, and in a dive up the sides. */
  private void line(int line, Director view, boolean upward) {
    double passes = streamed * (1 + 0.03 * line) + 0.618 * line;
    Dice dice = new Dice(LINES * (long) passes + line);
    double inset = dice.between(0.01, upward || line % 2 == 0 ? 0.2 : 0.11);
    double aside = line % 2 == 0 ? 1 - inset : inset;
    double length = dice.between(0.12, 0.3) * (0.6 + 0.6 * rush);
    double head = passes % 1 * (1 + length);
    double width = view.height() * dice.between(0.004, 0.009);
    for (int point = 0; point < 3; point++) {
      double along = head - length * point * point / 4;
      double x = view.left() + view.width() * (upward ? aside : 1 - along);
      double y = view.bottom() + view.height() * (upward ? along : aside);
      if (point == 0) {
        lines.moveTo(x, y, IN_FRONT, 0);
      } else {
        lines.lineTo(x, y, IN_FRONT, point == 1 ? width : 0);
      }
    }
  }
}
