package toybench.games.mousehouse.rules.course;

import java.util.Objects;
import toybench.games.mousehouse.rules.spec.Piece;

/**
 * A pin that rolls to and fro, slowing at each end. Where it is follows from the clock alone.
 *
 * @param middle the box that it fills half way along
 */
public record RollingPin(Solid middle, double travel, double phase) {
  static RollingPin of(int index, Piece piece) {
    return new RollingPin(
        Solid.around(index, piece),
        Objects.requireNonNullElse(piece.travel(), Piece.USUAL_TRAVEL),
        Objects.requireNonNullElse(piece.phase(), 0.0));
  }

  public double radius() {
    return (middle.top() - middle.bottom()) / 2;
  }

  /** How far it is along its own Z from the middle of its way, at an average speed. */
  public double offset(double seconds, double speed) {
    if (travel == 0) {
      return 0;
    }
    double rounds = phase + seconds * speed / (2 * travel);
    return travel / 2 * StrictMath.sin(2 * Math.PI * rounds);
  }

  /** Whether it ever comes to where a mouse has its feet. */
  public boolean sweeps(double x, double y, double z) {
    return y < middle.top()
        && y + Furniture.MOUSE_HEIGHT > middle.bottom()
        && Math.abs(middle.across(x, z)) < middle.halfWidth() + Furniture.MOUSE_RADIUS
        && Math.abs(middle.along(x, z)) < travel / 2 + radius() + Furniture.MOUSE_RADIUS;
  }

  /** Whether it touches a mouse, which it takes for a ball, when it is at an offset. */
  public boolean touches(double x, double y, double z, double offset) {
    double along = middle.along(x, z) - offset;
    double up = y + Furniture.MOUSE_HEIGHT / 2 - middle.bottom() - radius();
    double reach = radius() + Furniture.MOUSE_RADIUS;
    return sweeps(x, y, z) && along * along + up * up < reach * reach;
  }
}
