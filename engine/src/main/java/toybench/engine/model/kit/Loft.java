package toybench.engine.model.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Stretches a surface over a row of rings. A ring of one point closes an end. */
final class Loft {
  private final List<Vector3dc> points = new ArrayList<>();
  private final List<int[]> faces = new ArrayList<>();
  private int[] first = {};
  private int[] last = {};

  /** Adds a circle that starts toward {@code across} and runs counter-clockwise about the axis. */
  void circle(Vector3dc centre, Vector3dc axis, Vector3dc across, double radius, int sides) {
    if (sides < 3) {
      throw new IllegalArgumentException("A round shape needs at least 3 sides, not " + sides);
    }
    Vector3d quarterOn = axis.cross(across, new Vector3d());
    List<Vector3dc> ring = new ArrayList<>();
    for (int side = 0; side < (radius < 1e-9 ? 1 : sides); side++) {
      double angle = 2 * Math.PI * side / sides;
      ring.add(
          new Vector3d(centre)
              .fma(radius * StrictMath.cos(angle), across)
              .fma(radius * StrictMath.sin(angle), quarterOn));
    }
    ring(ring);
  }

  /** Adds a ring that runs counter-clockwise as seen from the rings to come. */
  void ring(List<? extends Vector3dc> ring) {
    int[] next = store(ring);
    if (last.length == 0) {
      first = next;
    } else {
      join(last, next);
    }
    last = next;
  }

  /** Starts again from a copy of the last ring, which makes that ring a sharp edge. */
  void crease() {
    last = store(IntStream.of(last).mapToObj(points::get).toList());
  }

  /** Joins the last ring back to the first. */
  Shape looped() {
    join(last, first);
    return shape();
  }

  /** Closes both ends with a flat face. The end rings must be convex. */
  Shape capped() {
    faces.add(IntStream.range(0, first.length).map(i -> first[first.length - 1 - i]).toArray());
    faces.add(last);
    return shape();
  }

  Shape shape() {
    return new Shape(points, faces);
  }

  private int[] store(List<? extends Vector3dc> ring) {
    points.addAll(ring);
    return IntStream.range(points.size() - ring.size(), points.size()).toArray();
  }

  private void join(int[] from, int[] to) {
    for (int side = 0; side < Math.max(from.length, to.length); side++) {
      faces.add(
          IntStream.of(
                  from[side % from.length],
                  from[(side + 1) % from.length],
                  to[(side + 1) % to.length],
                  to[side % to.length])
              .distinct()
              .toArray());
    }
  }
}
