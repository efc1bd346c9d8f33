package toybench.games.monsterblock.rules;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import toybench.engine.sim.StateHash;

/**
 * The ground that a monster facing +Z may cover, arms and tail included: a convex polygon about its
 * pivot, whose sides face evenly spaced directions.
 */
public final class Footprint {
  public static final int SIDES = 16;

  private static final double STEP = 2 * Math.PI / SIDES;
  private static final double[] NORMAL_X = perSide(side -> StrictMath.sin(side * STEP));
  private static final double[] NORMAL_Z = perSide(side -> StrictMath.cos(side * STEP));

  /** The plain figure that stands in for a model that failed to load, at height 1. */
  static final Footprint STAND_IN = new Footprint(perSide(_ -> 0.3));

  private final double[] reach;
  private final double[] cornerX = new double[SIDES];
  private final double[] cornerZ = new double[SIDES];
  private final double radius;

  Footprint(double[] reach) {
    this.reach = reach.clone();
    double furthest = 0;
    for (int side = 0; side < SIDES; side++) {
      int next = (side + 1) % SIDES;
      double determinant = NORMAL_X[side] * NORMAL_Z[next] - NORMAL_Z[side] * NORMAL_X[next];
      cornerX[side] = (reach[side] * NORMAL_Z[next] - reach[next] * NORMAL_Z[side]) / determinant;
      cornerZ[side] = (reach[next] * NORMAL_X[side] - reach[side] * NORMAL_X[next]) / determinant;
      furthest = Math.max(furthest, Plane.length(cornerX[side], cornerZ[side]));
    }
    radius = furthest;
  }

  static double normalX(int side) {
    return NORMAL_X[side];
  }

  static double normalZ(int side) {
    return NORMAL_Z[side];
  }

  /** The distance from the pivot to a side. */
  double reach(int side) {
    return reach[side];
  }

  public double cornerX(int corner) {
    return cornerX[corner];
  }

  public double cornerZ(int corner) {
    return cornerZ[corner];
  }

  /** The distance from the pivot to the furthest corner. */
  public double radius() {
    return radius;
  }

  /** The width of the narrowest avenue in which it can turn right round. */
  public double diameter() {
    double widest = 0;
    for (int a = 0; a < SIDES; a++) {
      for (int b = 0; b < a; b++) {
        widest = Math.max(widest, Plane.length(cornerX[a] - cornerX[b], cornerZ[a] - cornerZ[b]));
      }
    }
    return widest;
  }

  Footprint scaled(double factor) {
    return new Footprint(perSide(side -> reach[side] * factor));
  }

  void hash(StateHash hash) {
    for (double distance : reach) {
      hash.add(distance);
    }
  }

  private static double[] perSide(IntToDoubleFunction value) {
    return IntStream.range(0, SIDES).mapToDouble(value).toArray();
  }
}
