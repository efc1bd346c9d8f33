package toybench.games.mousehouse.view.props;

import java.util.List;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.spec.Build;

/** A space to divide up, given by its middle on the floor plan, its underside and its size. */
record Box(double x, double bottom, double z, double width, double height, double depth) {
  static Box of(Vec3 size) {
    return new Box(0, 0, 0, size.x(), size.y(), size.z());
  }

  /** The solid parts of a piece that fills this box, in the build's order. */
  List<Box> parts(Build build) {
    return build.parts(new Vec3(width, height, depth)).stream().map(Box::of).toList();
  }

  private static Box of(Build.Part part) {
    Vec3 at = part.at();
    return new Box(at.x(), at.y(), at.z(), part.size().x(), part.size().y(), part.size().z());
  }

  double top() {
    return bottom + height;
  }

  double least() {
    return Math.min(height, Math.min(width, depth));
  }

  /** The slice between two shares of its height. */
  Box layer(double from, double to) {
    return between(bottom + height * from, bottom + height * to);
  }

  /** The same plan between two heights. */
  Box between(double low, double high) {
    return new Box(x, low, z, width, high - low, depth);
  }

  /** The slice between two shares of its width. */
  Box across(double from, double to) {
    return new Box(x + width * (from + to - 1) / 2, bottom, z, width * (to - from), height, depth);
  }

  /** The slice between two shares of its depth, from the back. */
  Box along(double from, double to) {
    return new Box(x, bottom, z + depth * (from + to - 1) / 2, width, height, depth * (to - from));
  }

  /** A slice off the top, thinner in a box too low for it. */
  Box head(double thickness) {
    return layer(1 - share(thickness), 1);
  }

  Box belowHead(double thickness) {
    return layer(0, 1 - share(thickness));
  }

  Box foot(double thickness) {
    return layer(0, share(thickness));
  }

  Box aboveFoot(double thickness) {
    return layer(share(thickness), 1);
  }

  /** Narrower on all four sides. */
  Box inset(double margin) {
    double both = 2 * Math.min(margin, Math.min(width, depth) / 8);
    return new Box(x, bottom, z, width - both, height, depth - both);
  }

  private double share(double thickness) {
    return Math.min(thickness / height, 0.3);
  }
}
