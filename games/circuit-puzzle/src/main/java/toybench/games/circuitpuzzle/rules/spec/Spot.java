package toybench.games.circuitpuzzle.rules.spec;

import toybench.engine.json.Range;
import toybench.engine.sim.Vec2;

/** A node of the grid. They sort row by row. */
public record Spot(
    @Range(min = 0, max = LevelSpec.LONGEST_SIDE, help = "Column") int x,
    @Range(min = 0, max = LevelSpec.LONGEST_SIDE, help = "Row") int y)
    implements Comparable<Spot> {

  /** Off every board, yet small enough that no sum of places overflows. */
  private static final int FAR = 1_000_000;

  public static Spot nearest(Vec2 point) {
    return new Spot(
        Math.clamp(Math.round(point.x()), -FAR, FAR), Math.clamp(Math.round(point.y()), -FAR, FAR));
  }

  public Spot moved(int across, int down) {
    return new Spot(x + across, y + down);
  }

  /** Along the grid's lines. */
  public int stepsTo(Spot other) {
    return Math.abs(x - other.x) + Math.abs(y - other.y);
  }

  public Vec2 point() {
    return new Vec2(x, y);
  }

  @Override
  public int compareTo(Spot other) {
    return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
  }
}
