package toybench.games.circuitpuzzle.view.board;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import javafx.geometry.Rectangle2D;
import toybench.engine.sim.Vec2;

/** Lists of points for a pen. Angles are in radians, clockwise from the right. */
final class Figures {
  private Figures() {}

  static Vec2 moved(Vec2 point, double across, double down) {
    return new Vec2(point.x() + across, point.y() + down);
  }

  static Vec2 corner(Rectangle2D box) {
    return new Vec2(box.getMinX(), box.getMinY());
  }

  static Vec2 size(Rectangle2D box) {
    return new Vec2(box.getWidth(), box.getHeight());
  }

  static Vec2 middle(Rectangle2D box) {
    return moved(corner(box), box.getWidth() / 2, box.getHeight() / 2);
  }

  static Vec2 between(Vec2 from, Vec2 to, double share) {
    return moved(from, (to.x() - from.x()) * share, (to.y() - from.y()) * share);
  }

  static Vec2 around(Vec2 centre, double radius, double angle) {
    return moved(centre, radius * Math.cos(angle), radius * Math.sin(angle));
  }

  /** From an x and a y for each point, measured from an origin. */
  static List<Vec2> from(Vec2 origin, double... offsets) {
    return IntStream.range(0, offsets.length / 2)
        .mapToObj(index -> moved(origin, offsets[2 * index], offsets[2 * index + 1]))
        .toList();
  }

  /** A function's points from 0 to 1. */
  static List<Vec2> curve(int steps, DoubleFunction<Vec2> function) {
    return IntStream.rangeClosed(0, steps)
        .mapToObj(step -> function.apply((double) step / steps))
        .toList();
  }

  static List<Vec2> outline(Vec2 corner, Vec2 size) {
    return from(corner, 0, 0, size.x(), 0, size.x(), size.y(), 0, size.y(), 0, 0);
  }
}
