package toybench.games.mousehouse.view.world.camera;

import java.util.List;
import org.joml.Vector3d;
import toybench.engine.model.kit.Timing;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.ui.three.Easing;
import toybench.ui.three.Viewpoint;

/** The countdown's flight: back from the golden cheese, over the room and down to the mouse. */
final class Sweep {
  /** The share of the countdown at which it has arrived, so that the start is seen at rest. */
  static final double ARRIVES = 0.86;

  private static final double LEAVES = 0.08;
  private static final double FIRST_DISTANCE = 9;
  private static final double FIRST_PITCH = 12;

  private final Vector3d end = new Vector3d();
  private final Vector3d look = new Vector3d();

  /** Takes the view that it ends on, and changes it to the one at a share of the countdown. */
  void fly(Vec3 goal, double counted, List<Solid> solids, Viewpoint view) {
    double gone = Timing.ease(counted, LEAVES, ARRIVES);
    end.set(view.eye());
    look.set(view.target()).sub(end).normalize();
    // Furniture stands along the walls, so the cheese is best seen from the middle of the room.
    double firstYaw = Aim.heading(goal.x() - end.x / 4, goal.z() - end.z / 4);
    double across = 1 - (1 - gone) * (1 - gone);
    Vector3d eye =
        view.eye()
            .set(
                Easing.mix(
                    goal.x() - FIRST_DISTANCE * Math.sin(Math.toRadians(firstYaw)), end.x, across),
                Easing.mix(goal.y() + 4, end.y, gone * gone),
                Easing.mix(
                    goal.z() - FIRST_DISTANCE * Math.cos(Math.toRadians(firstYaw)), end.z, across));
    riseClear(eye, solids);
    double turn = Aim.turn(firstYaw, Aim.heading(look.x, look.z));
    double yaw = Math.toRadians(firstYaw + turn * Timing.ease(gone, 0.25, 1));
    double pitch =
        Math.toRadians(
            Easing.mix(FIRST_PITCH, -Math.toDegrees(Math.asin(look.y)), gone)
                + 20 * Timing.pulse(gone, 0.1, 0.65, 1));
    view.target()
        .set(Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch))
        .add(eye);
  }

  private static void riseClear(Vector3d eye, List<Solid> solids) {
    for (int index = 0; index < solids.size(); index++) {
      Solid solid = solids.get(index);
      if (Sightlines.distance(solid, eye.x, eye.y, eye.z) < Sightlines.TRIM / 2) {
        eye.y = solid.top() + Sightlines.TRIM;
        riseClear(eye, solids);
        return;
      }
    }
  }
}
