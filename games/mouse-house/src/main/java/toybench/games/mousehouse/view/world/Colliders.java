package toybench.games.mousehouse.view.world;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.RollingPin;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.mouse.Body;
import toybench.games.mousehouse.rules.spec.Build;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.ui.three.Sketch;

/** Outlines of what the rules collide near the mouse: solids, traps, pins and the mouse itself. */
final class Colliders {
  private static final double REACH = 30;
  private static final int ROUND_SIDES = 16;

  private final Sketch lines = new Sketch(4000, Color.rgb(20, 30, 120));
  private final Vector3d eye = new Vector3d();
  private final Vector3d toViewer = new Vector3d();
  private final Vector3d from = new Vector3d();
  private final Vector3d to = new Vector3d();

  Node node() {
    return lines.node();
  }

  void draw(Race race, Vector3dc viewer) {
    eye.set(viewer);
    Course course = race.course();
    Body body = race.mouse().body();
    Vec3 size =
        new Vec3(2 * Furniture.MOUSE_RADIUS, Furniture.MOUSE_HEIGHT, 2 * Furniture.MOUSE_RADIUS);
    Placing mouse = new Placing(body.at(), 0, size);
    outline(Solid.of(-1, Kind.START, mouse, new Build.Part(Vec3.ZERO, size, true)), 0);
    for (RollingPin pin : course.pins()) {
      double speed = course.tuning().hazards().pinSpeed();
      outline(pin.middle(), pin.offset(Ticks.toSeconds(race.tick()), speed));
    }
    Stream.concat(course.traps().stream(), course.furniture().solids().stream())
        .filter(solid -> Math.max(solid.gap(body.x(), body.z()), solid.bottom() - body.y()) < REACH)
        .forEach(solid -> outline(solid, 0));
    lines.finish();
  }

  private void outline(Solid solid, double along) {
    int sides = solid.round() ? ROUND_SIDES : 4;
    for (int side = 0; side < sides; side++) {
      corner(solid, side, sides, along, from);
      corner(solid, side + 1, sides, along, to);
      edge(from.x, solid.bottom(), from.z, to.x, solid.bottom(), to.z);
      edge(from.x, solid.top(), from.z, to.x, solid.top(), to.z);
      if (side % (sides / 4) == 0) {
        edge(from.x, solid.bottom(), from.z, from.x, solid.top(), from.z);
      }
    }
  }

  private static void corner(Solid solid, int index, int sides, double shift, Vector3d out) {
    double round = 2 * Math.PI * (index + 0.5) / sides;
    double reach = solid.round() ? 1 : Math.sqrt(2);
    double across = reach * solid.halfWidth() * Math.sin(round);
    double along = reach * solid.halfDepth() * Math.cos(round) + shift;
    out.set(solid.worldX(across, along), 0, solid.worldZ(across, along));
  }

  /** Its width grows with distance, to stay the same on the screen. */
  private void edge(double x1, double y1, double z1, double x2, double y2, double z2) {
    lines.face(toViewer.set(eye).sub(x1, y1, z1));
    lines.moveTo(x1, y1, z1, 0.003 * eye.distance(x1, y1, z1));
    lines.lineTo(x2, y2, z2, 0.003 * eye.distance(x2, y2, z2));
  }
}
