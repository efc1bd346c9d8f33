package toybench.ui.three;

import java.util.List;
import javafx.geometry.Rectangle2D;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Fits a subject into the part of a view that menus leave free.
 *
 * @param essential points that must be in the free part
 * @param whole points that may run off the view's edge, but never under a menu
 */
public record Framing(List<Vector3dc> essential, List<Vector3dc> whole) {
  /** A free area that stops this near the view's edge has only a margin there, not a menu. */
  private static final double EDGE = 0.03;

  /**
   * Slides a viewpoint, and backs it away if need be, without turning it.
   *
   * @param aspect the view's width over its height
   * @param free in fractions of the view's size
   */
  public void fit(Viewpoint viewpoint, double aspect, Rectangle2D free) {
    Vector3d target = viewpoint.target();
    Vector3d forward = target.sub(viewpoint.eye(), new Vector3d()).normalize();
    Vector3d right = forward.cross(0, 1, 0, new Vector3d()).normalize();
    Vector3d down = forward.cross(right, new Vector3d());
    double slope = Math.tan(Math.toRadians(viewpoint.fieldOfView()) / 2);
    Span across = span(target, forward, right, slope * aspect, free.getMinX(), free.getMaxX());
    Span upright = span(target, forward, down, slope, free.getMinY(), free.getMaxY());
    double needed = Math.max(across.distance(), upright.distance());
    double distance = Math.max(viewpoint.eye().distance(target), needed);
    if (distance == needed) {
      target.fma(across.middle(distance), right).fma(upright.middle(distance), down);
    } else {
      target.fma(across.slide(distance), right).fma(upright.slide(distance), down);
    }
    viewpoint.eye().set(target).fma(-distance, forward);
  }

  private Span span(
      Vector3dc target, Vector3dc forward, Vector3dc axis, double slope, double from, double to) {
    double lowSlope = (2 * from - 1) * slope;
    double highSlope = (2 * to - 1) * slope;
    Vector3d beforeLow = new Vector3d(axis).fma(-lowSlope, forward).negate();
    Vector3d beyondHigh = new Vector3d(axis).fma(-highSlope, forward);
    double low = -furthest(beforeLow, from > EDGE) + beforeLow.dot(target);
    double high = furthest(beyondHigh, to < 1 - EDGE) - beyondHigh.dot(target);
    return new Span(lowSlope, highSlope, low, high);
  }

  private double furthest(Vector3dc direction, boolean menuThere) {
    double reach = essential.stream().mapToDouble(direction::dot).max().orElse(0);
    return menuThere ? whole.stream().mapToDouble(direction::dot).reduce(reach, Math::max) : reach;
  }

  /** Two opposite sides of the free area, and where each passes the target when it just fits. */
  private record Span(double lowSlope, double highSlope, double low, double high) {
    double distance() {
      return (high - low) / (highSlope - lowSlope);
    }

    /** The slide that leaves the points the same room on both sides. */
    double middle(double distance) {
      return (high + low - (highSlope + lowSlope) * distance) / 2;
    }

    /** As near as the points allow to the slide that puts the target in the middle. */
    double slide(double distance) {
      double centred = -(lowSlope + highSlope) / 2 * distance;
      return Math.min(Math.max(centred, high - highSlope * distance), low - lowSlope * distance);
    }
  }
}
