package toybench.engine.model.kit;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The basic solids, each centred on the origin with its axis along Y. {@code sides} is the number
 * of faces round that axis. {@link Outline} and {@link Tube} make the free-form ones.
 */
public final class Shapes {
  private Shapes() {}

  /** A box of these full sizes, in 12 triangles. */
  public static Shape box(double x, double y, double z) {
    Loft loft = new Loft();
    loft.ring(roundedRectangle(x / 2, -y / 2, z / 2, 0, 0));
    loft.ring(roundedRectangle(x / 2, y / 2, z / 2, 0, 0));
    return loft.capped().creased(45);
  }

  /**
   * A box with its edges rounded to a radius, which must be under half its smallest size.
   *
   * @param steps the faces across each edge: 1 gives 60 triangles, 2 gives 140 and 3 gives 252
   */
  public static Shape roundedBox(double x, double y, double z, double radius, int steps) {
    if (steps < 1 || radius <= 0 || 2 * radius >= Math.min(x, Math.min(y, z))) {
      throw new IllegalArgumentException(
          "A %s x %s x %s box cannot be rounded by %s in %d steps."
              .formatted(x, y, z, radius, steps));
    }
    Loft loft = new Loft();
    for (int half = 0; half < 2; half++) {
      for (int step = 0; step <= steps; step++) {
        double latitude = Math.PI / 2 * (half - 1 + (double) step / steps);
        double height = (2 * half - 1) * (y / 2 - radius) + radius * StrictMath.sin(latitude);
        // The top and bottom keep tiny round corners, so that every ring has the same points.
        double reach = radius * Math.max(StrictMath.cos(latitude), 0.02);
        loft.ring(roundedRectangle(x / 2 - radius, height, z / 2 - radius, reach, steps));
      }
    }
    return loft.capped();
  }

  public static Shape sphere(double radius, int sides) {
    int bands = Math.max(3, (sides + 1) / 2);
    Loft loft = new Loft();
    for (int band = 0; band <= bands; band++) {
      double angle = Math.PI * band / bands;
      Vector3d centre = new Vector3d(0, -StrictMath.cos(angle), 0);
      loft.circle(centre, Turns.Y, Turns.X, StrictMath.sin(angle), sides);
    }
    return loft.shape().scaled(radius);
  }

  /** A sphere with these three radii. */
  public static Shape ellipsoid(double x, double y, double z, int sides) {
    return sphere(1, sides).scaled(x, y, z);
  }

  /** An ellipsoid with fuller corners, part of the way to a box: good for heads, fists and feet. */
  public static Shape pebble(double x, double y, double z, int sides) {
    double power = 2.7;
    return sphere(1, sides)
        .warped(point -> {
          double sum =
              StrictMath.pow(Math.abs(point.x), power)
                  + StrictMath.pow(Math.abs(point.y), power)
                  + StrictMath.pow(Math.abs(point.z), power);
          point.div(StrictMath.pow(sum, 1 / power));
        })
        .scaled(x, y, z);
  }

  /** A rod with round ends; the height includes them. */
  public static Shape capsule(double radius, double height, int sides) {
    double end = height / 2 - radius;
    if (end <= 0) {
      throw new IllegalArgumentException("A capsule must be higher than it is wide.");
    }
    return Tube.from(0, -end, 0, radius).to(0, end, 0, radius).shape(sides, 1);
  }

  public static Shape cylinder(double radius, double height, int sides) {
    double top = height / 2;
    return Outline.from(0, -top).to(radius, -top).to(radius, top).to(0, top).spun(sides);
  }

  /** A cone with its point up. */
  public static Shape cone(double radius, double height, int sides) {
    double top = height / 2;
    // No one normal suits every side of the point.
    return Outline.from(0, -top).to(radius, -top).to(0, top).spun(sides).creased(60);
  }

  /** A ring lying flat. The radius is that of the middle of its wire. */
  public static Shape torus(double radius, double wireRadius, int sides, int wireSides) {
    Loft loft = new Loft();
    for (int step = 0; step < wireSides; step++) {
      double angle = 2 * Math.PI * step / wireSides;
      Vector3d centre = new Vector3d(0, wireRadius * StrictMath.sin(angle), 0);
      loft.circle(centre, Turns.Y, Turns.X, radius + wireRadius * StrictMath.cos(angle), sides);
    }
    return loft.looped();
  }

  /** A level ring that runs round the four points (±x, y, ±z) at a distance. */
  private static List<Vector3dc> roundedRectangle(
      double x, double y, double z, double distance, int steps) {
    List<Vector3dc> ring = new ArrayList<>();
    for (int quarter = 0; quarter < 4; quarter++) {
      double cornerX = quarter == 0 || quarter == 3 ? x : -x;
      double cornerZ = quarter < 2 ? -z : z;
      for (int step = 0; step <= steps; step++) {
        double angle = Math.PI / 2 * (quarter + (double) step / Math.max(1, steps));
        ring.add(
            new Vector3d(
                cornerX + distance * StrictMath.cos(angle),
                y,
                cornerZ - distance * StrictMath.sin(angle)));
      }
    }
    return ring;
  }
}
