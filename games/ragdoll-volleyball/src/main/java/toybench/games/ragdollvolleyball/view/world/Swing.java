package toybench.games.ragdollvolleyball.view.world;

import org.joml.Vector2d;
import org.joml.Vector3fc;

/** A lock of hair, as a weight on a rod that trails behind its root and springs back into place. */
final class Swing {
  private static final double STIFFNESS = 85;
  private static final double DRAG = 5;
  private static final double LONGEST_STEP = 1.0 / 30;

  private final double length;
  private final double restAngle;
  private final double limit;
  private final Vector2d weight = new Vector2d();
  private final Vector2d speed = new Vector2d();
  private double turn;
  private boolean placed;

  /** Takes the rod as it rests, and how many radians it can swing from there. */
  Swing(Vector3fc rod, double limit) {
    length = Math.hypot(rod.x(), rod.y());
    restAngle = Math.atan2(rod.y(), rod.x());
    this.limit = limit;
  }

  void settle() {
    placed = false;
    turn = 0;
    speed.zero();
  }

  /** Follows a root at this place and angle, and gives the radians that it has swung. */
  double follow(double x, double y, double angle, double seconds) {
    double rest = restAngle + angle;
    double step = Math.min(seconds, LONGEST_STEP);
    double lastX = weight.x;
    double lastY = weight.y;
    boolean moving = placed && step > 0;
    if (moving) {
      speed.x += (STIFFNESS * (x + length * Math.cos(rest) - lastX) - DRAG * speed.x) * step;
      speed.y += (STIFFNESS * (y + length * Math.sin(rest) - lastY) - DRAG * speed.y) * step;
      weight.fma(step, speed);
      double free = Math.atan2(weight.y - y, weight.x - x) - rest;
      turn = Math.clamp(Math.IEEEremainder(free, 2 * Math.PI), -limit, limit);
    }
    weight.set(x + length * Math.cos(rest + turn), y + length * Math.sin(rest + turn));
    if (moving) {
      weight.sub(lastX, lastY, speed).div(seconds);
    }
    placed = true;
    return turn;
  }
}
