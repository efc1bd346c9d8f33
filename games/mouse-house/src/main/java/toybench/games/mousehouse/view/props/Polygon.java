package toybench.games.mousehouse.view.props;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A convex polygon on a plane, with its corners counter-clockwise. It may be empty. Immutable. */
final class Polygon {
  /** A corner this near a line is on it. */
  private static final double ON_LINE = 1e-7;

  private static final Polygon EMPTY = new Polygon(new double[0]);

  /** X and Y by turns. */
  private final double[] corners;

  private final double left;
  private final double right;
  private final double bottom;
  private final double top;

  private Polygon(double[] corners) {
    this.corners = corners;
    double minX = Double.POSITIVE_INFINITY;
    double minY = Double.POSITIVE_INFINITY;
    double maxX = Double.NEGATIVE_INFINITY;
    double maxY = Double.NEGATIVE_INFINITY;
    for (int at = 0; at < corners.length; at += 2) {
      minX = Math.min(minX, corners[at]);
      maxX = Math.max(maxX, corners[at]);
      minY = Math.min(minY, corners[at + 1]);
      maxY = Math.max(maxY, corners[at + 1]);
    }
    left = minX;
    right = maxX;
    bottom = minY;
    top = maxY;
  }

  /** Takes X and Y by turns, running either way round. */
  static Polygon of(double... corners) {
    double twiceArea = 0;
    double[] reversed = new double[corners.length];
    for (int at = 0; at < corners.length; at += 2) {
      int next = (at + 2) % corners.length;
      twiceArea += corners[at] * corners[next + 1] - corners[next] * corners[at + 1];
      reversed[corners.length - 2 - at] = corners[at];
      reversed[corners.length - 1 - at] = corners[at + 1];
    }
    return Math.abs(twiceArea) < 1e-10 ? EMPTY : new Polygon(twiceArea > 0 ? corners : reversed);
  }

  static Polygon rectangle(double left, double bottom, double right, double top) {
    return of(left, bottom, right, bottom, right, top, left, top);
  }

  /** With a multiple of four sides, it has a flat one at the top, the bottom and each side. */
  static Polygon oval(double x, double y, double radiusX, double radiusY, int sides) {
    double[] corners = new double[2 * sides];
    for (int side = 0; side < sides; side++) {
      double angle = 2 * Math.PI * (side + 0.5) / sides;
      corners[2 * side] = x + radiusX * Math.cos(angle);
      corners[2 * side + 1] = y + radiusY * Math.sin(angle);
    }
    return of(corners);
  }

  int size() {
    return corners.length / 2;
  }

  boolean isEmpty() {
    return corners.length == 0;
  }

  /** A corner's X. The count may run on past the last corner. */
  double x(int corner) {
    return corners[2 * corner % corners.length];
  }

  double y(int corner) {
    return corners[2 * corner % corners.length + 1];
  }

  /** What it shares with another. */
  Polygon within(Polygon other) {
    if (Math.min(right, other.right) - Math.max(left, other.left) < ON_LINE
        || Math.min(top, other.top) - Math.max(bottom, other.bottom) < ON_LINE) {
      return EMPTY;
    }
    Polygon rest = this;
    for (int edge = 0; edge < other.size() && !rest.isEmpty(); edge++) {
      rest = rest.clipped(other, edge, 1);
    }
    return rest;
  }

  /** The pieces that are left when a hole, which lies within it, is cut out. */
  List<Polygon> around(Polygon hole) {
    List<Polygon> pieces = new ArrayList<>();
    Polygon rest = this;
    // Level cuts, then upright ones, keep the slanting cuts short and out of later holes' way.
    for (int pass = 0; pass < 3; pass++) {
      for (int edge = 0; edge < hole.size(); edge++) {
        if (hole.slant(edge) == pass) {
          Polygon outside = rest.clipped(hole, edge, -1);
          if (!outside.isEmpty()) {
            pieces.add(outside);
            rest = rest.clipped(hole, edge, 1);
          }
        }
      }
    }
    return pieces;
  }

  /** With every edge moved out by about this much. */
  Polygon grown(double margin) {
    double[] moved = new double[corners.length];
    for (int corner = 0; corner < size(); corner++) {
      int before = corner + size() - 1;
      double lengthIn = length(before);
      double lengthOut = length(corner);
      double inX = (x(corner) - x(before)) / lengthIn;
      double inY = (y(corner) - y(before)) / lengthIn;
      double outX = (x(corner + 1) - x(corner)) / lengthOut;
      double outY = (y(corner + 1) - y(corner)) / lengthOut;
      double mitre = margin / Math.max(0.02, 1 + inX * outX + inY * outY);
      moved[2 * corner] = x(corner) + (inY + outY) * mitre;
      moved[2 * corner + 1] = y(corner) - (inX + outX) * mitre;
    }
    return new Polygon(moved);
  }

  private double length(int edge) {
    double across = x(edge + 1) - x(edge);
    double up = y(edge + 1) - y(edge);
    return Math.max(1e-12, Math.sqrt(across * across + up * up));
  }

  /** 0 for a level edge, 1 for an upright one and 2 for any other. */
  private int slant(int edge) {
    if (Math.abs(y(edge + 1) - y(edge)) < ON_LINE) {
      return 0;
    }
    return Math.abs(x(edge + 1) - x(edge)) < ON_LINE ? 1 : 2;
  }

  /** What lies on the inner side (1) or the outer side (-1) of another's edge. */
  private Polygon clipped(Polygon other, int edge, int side) {
    double scale = side / other.length(edge);
    double inwardX = (other.y(edge) - other.y(edge + 1)) * scale;
    double inwardY = (other.x(edge + 1) - other.x(edge)) * scale;
    double line = inwardX * other.x(edge) + inwardY * other.y(edge);
    boolean anyIn = false;
    boolean anyOut = false;
    for (int at = 0; at < corners.length; at += 2) {
      double depth = inwardX * corners[at] + inwardY * corners[at + 1] - line;
      anyIn |= depth > ON_LINE;
      anyOut |= depth < -ON_LINE;
    }
    if (!anyIn || !anyOut) {
      return anyIn ? this : EMPTY;
    }
    double[] kept = new double[2 * corners.length];
    int count = 0;
    for (int corner = 0; corner < size(); corner++) {
      double here = inwardX * x(corner) + inwardY * y(corner) - line;
      double next = inwardX * x(corner + 1) + inwardY * y(corner + 1) - line;
      if (here >= -ON_LINE) {
        kept[count++] = x(corner);
        kept[count++] = y(corner);
      }
      if (Math.min(here, next) < -ON_LINE && Math.max(here, next) > ON_LINE) {
        double share = here / (here - next);
        kept[count++] = x(corner) + (x(corner + 1) - x(corner)) * share;
        kept[count++] = y(corner) + (y(corner + 1) - y(corner)) * share;
      }
    }
    return new Polygon(Arrays.copyOf(kept, count));
  }
}
