package toybench.games.mousehouse.view.world.camera;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.mouse.Body;

/** Where the mouse will be if it keeps on as it is, and what the camera would see of it there. */
final class Forecast {
  static final int MOMENTS = 6;

  /** The seconds from one moment to the next. */
  private static final double BETWEEN = 0.08;

  /** A forecast is a guess, so its lines keep this much farther from furniture than they must. */
  private static final double SPARE = 0.4;

  /** Steps to a moment: enough that a running mouse does not pass through a solid. */
  private static final int STRIDES = 2;

  private final List<Moment> moments = Stream.generate(Moment::new).limit(MOMENTS).toList();
  private final Vector3d at = new Vector3d();
  private final Vector3d tried = new Vector3d();
  private double steepest = Aim.MOST_PITCH;

  private static final class Moment {
    final Sightlines sightlines = new Sightlines();
    final Aim aim = new Aim();
  }

  /** How many seconds off a moment is. */
  static double secondsTo(int moment) {
    return (moment + 1) * BETWEEN;
  }

  /** A mouse that runs at an edge most often jumps, so only one in the air is expected to fall. */
  void lookAhead(Vector3dc feet, Body body, Course course, Aim aim) {
    Furniture furniture = course.furniture();
    double gravity = body.grounded() ? 0 : course.tuning().mouse().gravity();
    double stride = secondsTo(0) / STRIDES;
    double rising = body.speedY();
    steepest = body.grounded() ? Aim.MOST_PITCH : Aim.FARTHEST_OVER;
    at.set(feet);
    for (Moment moment : moments) {
      for (int count = 0; count < STRIDES; count++) {
        run(furniture, body.speedX() * stride, body.speedZ() * stride);
        rising = Math.max(-course.tuning().mouse().fallSpeed(), rising - gravity * stride);
        double height = Math.min(at.y + rising * stride, furniture.headroom(at.x, at.y, at.z));
        double ground = furniture.groundBelow(at.x, at.y, at.z);
        gravity = height <= ground ? 0 : gravity;
        rising = height <= ground ? 0 : rising;
        at.y = Math.max(height, ground);
      }
      moment.aim.mouse.set(at).add(0, Furniture.MOUSE_HEIGHT / 2, 0);
      moment.sightlines.standAt(moment.aim.mouse, furniture.solids());
      moment.aim.focus.set(aim.focus).add(at).sub(feet);
      // The camera stays level in a hop, and comes down with a fall.
      moment.aim.focus.y = Math.min(aim.focus.y, at.y + Chase.ABOVE_FEET);
      moment.aim.yaw = aim.yaw;
      moment.aim.length = aim.length;
    }
  }

  /**
   * The steepest pitch to plan for. Overhead is a poor view that is nearly always open, so a mouse
   * that stayed by a wall would be left with it. A jump or a fall soon ends.
   */
  double steepest() {
    return steepest;
  }

  /** The share of the boom that would be clear at a moment, turned from its aim and at a pitch. */
  double clearShare(int moment, double turn, double pitch, double aside) {
    Moment then = moments.get(moment);
    return then.sightlines.clearShare(
        then.aim.eye(then.aim.yaw + turn, pitch, aside, tried), SPARE);
  }

  private void run(Furniture furniture, double alongX, double alongZ) {
    if (furniture.hasRoomAt(at.x + alongX, at.y, at.z)) {
      at.x += alongX;
    }
    if (furniture.hasRoomAt(at.x, at.y, at.z + alongZ)) {
      at.z += alongZ;
    }
  }
}
