package toybench.editors.importing.map;

import java.util.List;
import toybench.engine.sim.Vec2;
import toybench.engine.tiles.Area;

/** A rectangle that need not lie on the grid. */
public record Box(double left, double top, double width, double height) {
  /** Keeps sums of places well within an int. */
  private static final double FARTHEST = 1e7;

  public Box {
    left = Math.clamp(left, -FARTHEST, FARTHEST);
    top = Math.clamp(top, -FARTHEST, FARTHEST);
    width = Math.clamp(width, 0, FARTHEST);
    height = Math.clamp(height, 0, FARTHEST);
  }

  /** The smallest that holds some points, of which there is at least one. */
  public static Box around(List<Vec2> points) {
    double left = points.stream().mapToDouble(Vec2::x).min().orElseThrow();
    double top = points.stream().mapToDouble(Vec2::y).min().orElseThrow();
    double right = points.stream().mapToDouble(Vec2::x).max().orElseThrow();
    double bottom = points.stream().mapToDouble(Vec2::y).max().orElseThrow();
    return new Box(left, top, right - left, bottom - top);
  }

  public Vec2 middle() {
    return new Vec2(left + width / 2, top + height / 2);
  }

  /** The tiles whose middles it covers. One that is thinner than a tile still gets one. */
  public Area tiles() {
    int x = (int) Math.round(left);
    int y = (int) Math.round(top);
    int across = (int) Math.round(left + width) - x;
    int down = (int) Math.round(top + height) - y;
    return new Area(
        across > 0 ? x : (int) Math.floor(middle().x()),
        down > 0 ? y : (int) Math.floor(middle().y()),
        Math.max(1, across),
        Math.max(1, down));
  }
}
