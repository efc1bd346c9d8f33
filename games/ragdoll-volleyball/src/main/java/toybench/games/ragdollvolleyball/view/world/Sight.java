package toybench.games.ragdollvolleyball.view.world;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.sim.Vec2;

/**
 * What a view of some size takes in: the whole court, from the side and a little above. The plane
 * of play is z = 0.
 *
 * @param width of the view, in pixels
 * @param metres from the top of the view to its bottom
 */
record Sight(double width, double height, double metres) {
  static final double TILT = Math.toRadians(15);

  static final Vector3dc TO_VIEWER = new Vector3d(0, Math.sin(TILT), Math.cos(TILT));

  private static final double BESIDE_WALL = 0.95;
  private static final double BELOW_FLOOR = 1.15;

  /** Over the net there is room for a leap, and then for the scoreboard. */
  private static final double ABOVE_NET = 4.3;

  /** How much of a tall window's spare height is floor. */
  private static final double FLOOR_SHARE = 0.14;

  static Sight of(double width, double height, double halfWidth, double netHeight) {
    double across = Math.max(1, width);
    double down = Math.max(1, height);
    double least = BELOW_FLOOR + Math.max(2.8, netHeight) + ABOVE_NET;
    return new Sight(across, down, Math.max(least, 2 * (halfWidth + BESIDE_WALL) * down / across));
  }

  /** The height, on the plane of play, that is in the middle of the view. */
  double middle() {
    return (metres / 2 - Math.max(BELOW_FLOOR, FLOOR_SHARE * metres)) / Math.cos(TILT);
  }

  /** The height, on the plane of play, that is at the view's top edge. */
  double top() {
    return toCourt(0, 0).y();
  }

  /** From the net to the view's side edge. */
  double reach() {
    return metres * width / height / 2;
  }

  Vec2 toCourt(double x, double y) {
    double scale = metres / height;
    return new Vec2((x - width / 2) * scale, middle() + (height / 2 - y) * scale / Math.cos(TILT));
  }

  Vec2 toScreen(double x, double y) {
    double scale = height / metres;
    return new Vec2(width / 2 + x * scale, height / 2 - (y - middle()) * Math.cos(TILT) * scale);
  }
}
