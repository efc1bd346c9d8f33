package toybench.games.mousehouse.view.world.camera;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;

/** Finds how far a camera can go from the middle of a mouse before furniture comes between. */
final class Sightlines {
  /** Handles and rims stand up to 0.5 proud of a solid. */
  static final double TRIM = 0.55;

  /**
   * A mouse passes nearer to furniture than its trim, so a line starts this near and widens.
   * Otherwise an edge that the mouse had just slid past would at once shut half of the view.
   */
  private static final double AT_MOUSE = 0.8 * Furniture.MOUSE_RADIUS;

  /** A roomy line keeps this far from furniture, and widens to it from the mouse. */
  private static final double ROOMY = 1.1;

  private static final double ROOMY_AT_MOUSE = 0.25;
  private static final double WIDENING = 0.11;
  private static final double FARTHEST = 22;

  /** Less than any margin, so that no stride steps through a solid. */
  private static final double SHORTEST_STRIDE = 0.04;

  private final List<Solid> near = new ArrayList<>();
  private final Vector3d from = new Vector3d();
  private final Vector3d way = new Vector3d();

  /** From a point to the nearest part of a solid; 0 within it. */
  static double distance(Solid solid, double x, double y, double z) {
    double beside = solid.gap(x, z);
    double beyond = Math.max(0, Math.max(solid.bottom() - y, y - solid.top()));
    return Math.sqrt(beside * beside + beyond * beyond);
  }

  /** Starts all later lines at a point. */
  void standAt(Vector3dc middle, List<Solid> solids) {
    from.set(middle);
    near.clear();
    for (int index = 0; index < solids.size(); index++) {
      if (distance(solids.get(index), from.x, from.y, from.z) < FARTHEST) {
        near.add(solids.get(index));
      }
    }
  }

  /**
   * The share of the way to a point that is clear of solids and their trim. The mouse may stand in
   * the trim itself, and then the line may come no nearer than it does.
   */
  double clearShare(Vector3dc to) {
    return clearShare(to, 0);
  }

  /** The same for a line that widens from the mouse, until it has some more room to spare. */
  double clearShare(Vector3dc to, double spare) {
    double length = aimAt(to);
    double reach = length;
    for (int index = 0; index < near.size(); index++) {
      Solid solid = near.get(index);
      double margin = Math.min(TRIM, 0.8 * distance(solid, from.x, from.y, from.z));
      reach = march(solid, reach, Math.min(margin, AT_MOUSE), margin + spare);
    }
    return reach / length;
  }

  /** The share that has room to spare, so that a camera can give way before it has to. */
  double roomyShare(Vector3dc to) {
    double length = aimAt(to);
    double reach = length;
    for (int index = 0; index < near.size(); index++) {
      reach = march(near.get(index), reach, ROOMY_AT_MOUSE, ROOMY);
    }
    return reach / length;
  }

  private double aimAt(Vector3dc to) {
    double length = way.set(to).sub(from).length();
    way.div(length);
    return length;
  }

  /** Solids are convex, so a line that has begun to leave one never comes back to it. */
  private double march(Solid solid, double reach, double firstMargin, double fullMargin) {
    double lastSpare = Double.POSITIVE_INFINITY;
    double gone = 0;
    while (gone < reach) {
      double margin = Math.min(fullMargin, firstMargin + WIDENING * gone);
      double spare =
          distance(solid, from.x + way.x * gone, from.y + way.y * gone, from.z + way.z * gone)
              - margin;
      if (spare <= 0) {
        return gone;
      }
      if (spare > lastSpare) {
        break;
      }
      lastSpare = spare;
      gone += Math.max(SHORTEST_STRIDE, spare / (1 + WIDENING));
    }
    return reach;
  }
}
