package toybench.games.monsterblock.rules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds a place for a footprint, as near as it can to a wanted one, that is clear of the standing
 * buildings and on the platform. One is reused for every query, so that ticks allocate nothing.
 */
final class Clearance {
  private static final int MOST_PASSES = 8;

  /** Each push goes this much too far, so that rounding does not leave the two touching. */
  private static final double OVERSHOOT = 1e-6;

  /** The footprint's sides after turning, then the four that its bounding box has. */
  private static final int AXES = Footprint.SIDES + 4;

  private final double[] axisX = new double[AXES];
  private final double[] axisZ = new double[AXES];
  private final double[] reach = new double[AXES];
  private double radius;
  private double x;
  private double z;
  private @Nullable Building touched;

  Clearance() {
    axisX[Footprint.SIDES] = 1;
    axisX[Footprint.SIDES + 1] = -1;
    axisZ[Footprint.SIDES + 2] = 1;
    axisZ[Footprint.SIDES + 3] = -1;
  }

  double x() {
    return x;
  }

  double z() {
    return z;
  }

  /** The last building that pushed the footprint in the last {@link #settle}. */
  @Nullable Building touched() {
    return touched;
  }

  /** Sets the shape to be placed: a footprint, turned, with a margin all round. */
  void shape(Footprint footprint, double heading, double margin) {
    double sin = StrictMath.sin(heading);
    double cos = StrictMath.cos(heading);
    radius = footprint.radius() + 2 * margin;
    Arrays.fill(reach, 0);
    for (int side = 0; side < Footprint.SIDES; side++) {
      axisX[side] = Footprint.normalX(side) * cos + Footprint.normalZ(side) * sin;
      axisZ[side] = Footprint.normalZ(side) * cos - Footprint.normalX(side) * sin;
      reach[side] = footprint.reach(side) + margin;
      double cornerX = footprint.cornerX(side) * cos + footprint.cornerZ(side) * sin;
      double cornerZ = footprint.cornerZ(side) * cos - footprint.cornerX(side) * sin;
      for (int axis = Footprint.SIDES; axis < AXES; axis++) {
        reach[axis] = Math.max(reach[axis], cornerX * axisX[axis] + cornerZ * axisZ[axis] + margin);
      }
    }
  }

  /** Pushes the shape out of whatever it overlaps at a place, and says whether it came clear. */
  boolean settle(double wantedX, double wantedZ, City city) {
    x = wantedX;
    z = wantedZ;
    touched = null;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
      keepWithin(city.layout().walkable());
      boolean pushed = false;
      for (Building building : city.buildings()) {
        if (building.standing() && pushOutOf(building.solid())) {
          touched = building;
          pushed = true;
        }
      }
      if (!pushed) {
        return true;
      }
    }
    return false;
  }

  private void keepWithin(double edge) {
    x = Math.max(Math.min(x, edge - reach[Footprint.SIDES]), reach[Footprint.SIDES + 1] - edge);
    z = Math.max(Math.min(z, edge - reach[Footprint.SIDES + 2]), reach[Footprint.SIDES + 3] - edge);
  }

  /** Two convex shapes are apart if any one axis separates them; if none does, takes the best. */
  private boolean pushOutOf(Box box) {
    if (box.distanceTo(x, z) > radius) {
      return false;
    }
    int shallowest = 0;
    double least = Double.MAX_VALUE;
    for (int axis = 0; axis < AXES; axis++) {
      double extent = x * axisX[axis] + z * axisZ[axis] + reach[axis];
      double overlap = extent - box.leastAlong(axisX[axis], axisZ[axis]);
      if (overlap <= 0) {
        return false;
      }
      if (overlap < least) {
        least = overlap;
        shallowest = axis;
      }
    }
    x -= axisX[shallowest] * (least + OVERSHOOT);
    z -= axisZ[shallowest] * (least + OVERSHOOT);
    return true;
  }
}
