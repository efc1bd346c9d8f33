package toybench.assets.sprites.figures;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;

/** A flat shape. Y runs down, and angles are in degrees, clockwise from straight up. */
@FunctionalInterface
interface Form {
  Form NOTHING = (x, y) -> false;

  boolean holds(double x, double y);

  static Form oval(double centreX, double centreY, double radiusX, double radiusY) {
    return (x, y) -> {
      double across = (x - centreX) / radiusX;
      double down = (y - centreY) / radiusY;
      return across * across + down * down <= 1;
    };
  }

  static Form disc(double centreX, double centreY, double radius) {
    return oval(centreX, centreY, radius, radius);
  }

  /** A cloud or a bush, from an x, a y and a radius for each disc. */
  static Form discs(double... circles) {
    Form all = NOTHING;
    for (int i = 0; i < circles.length; i += 3) {
      all = all.plus(disc(circles[i], circles[i + 1], circles[i + 2]));
    }
    return all;
  }

  static Form box(double left, double top, double width, double height, double rounding) {
    return new RoundRectangle2D.Double(left, top, width, height, rounding * 2, rounding * 2)
        ::contains;
  }

  /** From an x and a y for each corner. */
  static Form polygon(double... corners) {
    Path2D path = new Path2D.Double();
    path.moveTo(corners[0], corners[1]);
    for (int i = 2; i < corners.length; i += 2) {
      path.lineTo(corners[i], corners[i + 1]);
    }
    return path::contains;
  }

  /** A round-ended stroke through some points, which tapers from one radius to the other. */
  static Form limb(double firstRadius, double lastRadius, double... points) {
    int bones = points.length / 2 - 1;
    Form all = NOTHING;
    for (int bone = 0; bone < bones; bone++) {
      Line2D line =
          new Line2D.Double(
              points[2 * bone], points[2 * bone + 1], points[2 * bone + 2], points[2 * bone + 3]);
      double taper = (lastRadius - firstRadius) / bones;
      double radius = firstRadius + taper * bone;
      double length = line.getP1().distance(line.getP2());
      all =
          all.plus((x, y) ->
              line.ptSegDist(x, y)
                  <= radius + taper * Math.min(1, line.getP1().distance(x, y) / length));
    }
    return all;
  }

  /** A triangle that stands on a point. */
  static Form spike(double x, double y, double degrees, double length, double width) {
    return polygon(-width / 2, 0, 0, -length, width / 2, 0).turned(degrees).at(x, y);
  }

  /** Centred on the origin, with one point straight up. */
  static Form star(int points, double outer, double inner) {
    double[] corners = new double[points * 4];
    for (int corner = 0; corner < points * 2; corner++) {
      double radius = corner % 2 == 0 ? outer : inner;
      corners[2 * corner] = radius * sin(180.0 * corner / points);
      corners[2 * corner + 1] = -radius * cos(180.0 * corner / points);
    }
    return polygon(corners);
  }

  /** Strict, so that every machine bakes the same pixels. */
  static double sin(double degrees) {
    return StrictMath.sin(Math.toRadians(degrees));
  }

  static double cos(double degrees) {
    return sin(degrees + 90);
  }

  default Form plus(Form other) {
    return (x, y) -> holds(x, y) || other.holds(x, y);
  }

  default Form minus(Form other) {
    return (x, y) -> holds(x, y) && !other.holds(x, y);
  }

  default Form within(Form other) {
    return (x, y) -> holds(x, y) && other.holds(x, y);
  }

  /** Adds the mirror image. */
  default Form paired() {
    return plus(scaled(-1, 1));
  }

  /** Repeats it evenly round the origin. */
  default Form around(int copies) {
    Form all = this;
    for (int copy = 1; copy < copies; copy++) {
      all = all.plus(turned(360.0 * copy / copies));
    }
    return all;
  }

  default Form at(double right, double down) {
    return (x, y) -> holds(x - right, y - down);
  }

  default Form scaled(double across, double down) {
    return (x, y) -> holds(x / across, y / down);
  }

  default Form turned(double degrees) {
    double sin = sin(degrees);
    double cos = cos(degrees);
    return (x, y) -> holds(x * cos + y * sin, y * cos - x * sin);
  }
}
