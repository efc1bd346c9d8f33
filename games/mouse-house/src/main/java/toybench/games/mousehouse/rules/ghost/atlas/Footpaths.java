package toybench.games.mousehouse.rules.ghost.atlas;

import java.util.List;
import toybench.games.mousehouse.rules.course.Course;
import toybench.games.mousehouse.rules.course.Furniture;
import toybench.games.mousehouse.rules.course.Solid;
import toybench.games.mousehouse.rules.mouse.Body;

/** Where a mouse can run in a straight line, with room to spare from edges and traps. */
public final class Footpaths {
  /** The berth that a path gives a trap. */
  static final double BERTH = 0.7;

  private static final double PACE = 0.5;

  /** A path along an edge has ground this far to each side. */
  private static final double VERGE = 0.3;

  private final Furniture furniture;
  private final List<Solid> traps;
  private final double step;

  Footpaths(Course course) {
    furniture = course.furniture();
    traps = course.traps();
    step = course.tuning().mouse().stepHeight() + Furniture.SLACK;
  }

  public boolean lead(Body body, Perch to) {
    return lead(body.x(), body.y(), body.z(), to);
  }

  public boolean lead(Perch from, Perch to) {
    return lead(from.at().x(), from.at().y(), from.at().z(), to);
  }

  boolean lead(double fromX, double fromY, double fromZ, Perch to) {
    double length = to.distanceTo(fromX, fromZ);
    double headingX = (to.at().x() - fromX) / Math.max(length, Furniture.SLACK);
    double headingZ = (to.at().z() - fromZ) / Math.max(length, Furniture.SLACK);
    int paces = (int) Math.ceil(length / PACE);
    boolean trapped = nearTrap(fromX, fromY, fromZ, length + BERTH);
    double y = fromY;
    for (int pace = 1; pace <= paces; pace++) {
      double x = fromX + headingX * length * pace / paces;
      double z = fromZ + headingZ * length * pace / paces;
      Solid below = furniture.below(x, y + step, z);
      double ground = below == null ? 0 : below.top();
      if (y - ground > step || furniture.inTheWay(x, ground, z) != null) {
        return false;
      }
      y = ground;
      // A mouse that starts on a rim or beside a trap must be able to leave.
      boolean setOff = pace > 1;
      if (trapped && nearTrap(x, y, z, setOff ? BERTH : Furniture.MOUSE_RADIUS)) {
        return false;
      }
      if (below != null && !to.springy() && Course.inSlot(below, x, z)) {
        return false;
      }
      if (setOff
          && below != null
          && below.gap(x, z) > 0
          && !(bears(x + headingZ * VERGE, y, z - headingX * VERGE)
              && bears(x - headingZ * VERGE, y, z + headingX * VERGE))) {
        return false;
      }
    }
    return Math.abs(y - to.at().y()) <= step;
  }

  /** Whether a trap at the level of a point is within a distance of it. */
  boolean nearTrap(double x, double y, double z, double distance) {
    for (int index = 0; index < traps.size(); index++) {
      Solid trap = traps.get(index);
      if (y - step < trap.top()
          && y + Furniture.MOUSE_HEIGHT > trap.bottom()
          && trap.gap(x, z) < distance) {
        return true;
      }
    }
    return false;
  }

  /** The greatest difference in height that a walk takes in its stride. */
  double step() {
    return step;
  }

  private boolean bears(double x, double y, double z) {
    return y - furniture.groundBelow(x, y + step, z) <= step;
  }
}
