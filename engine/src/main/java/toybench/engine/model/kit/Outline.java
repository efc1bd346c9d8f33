package toybench.engine.model.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A line drawn on the XY plane, to be spun or pushed out into a solid. Immutable. */
public final class Outline {
  /** A corner that turns more than this many degrees is sharp; a gentler one is a curve. */
  private static final double SHARP = 55;

  private final List<Vector2dc> corners;

  private Outline(List<Vector2dc> corners) {
    this.corners = corners;
  }

  public static Outline from(double x, double y) {
    return new Outline(List.of(new Vector2d(x, y)));
  }

  public Outline to(double x, double y) {
    List<Vector2dc> longer = new ArrayList<>(corners);
    longer.add(new Vector2d(x, y));
    return new Outline(longer);
  }

  /**
   * Spins the line round the Y axis, as a lathe does; x is the radius. Draw from the bottom up, and
   * start and end on the axis for a closed solid.
   */
  public Shape spun(int sides) {
    Loft loft = new Loft();
    for (int i = 0; i < corners.size(); i++) {
      Vector2dc corner = corners.get(i);
      loft.circle(new Vector3d(0, corner.y(), 0), Turns.Y, Turns.X, corner.x(), sides);
      if (i > 0 && i < corners.size() - 1 && isSharp(i)) {
        loft.crease();
      }
    }
    return loft.shape();
  }

  /**
   * Closes the line and pushes it out along Z, half the depth each way. It may be concave and run
   * either way round, but may not cross itself.
   */
  public Shape extruded(double depth) {
    List<Vector2dc> ring = twiceArea() > 0 ? corners : corners.reversed();
    Loft walls = new Loft();
    walls.ring(atDepth(ring, -depth / 2));
    walls.ring(atDepth(ring, depth / 2));
    Shape front = new Shape(atDepth(ring, depth / 2), clipEars(ring));
    return walls.shape().creased(SHARP).plus(front.pairedZ());
  }

  private boolean isSharp(int index) {
    Vector2d in = corners.get(index).sub(corners.get(index - 1), new Vector2d()).normalize();
    Vector2d out = corners.get(index + 1).sub(corners.get(index), new Vector2d()).normalize();
    return in.dot(out) < StrictMath.cos(StrictMath.toRadians(SHARP));
  }

  private double twiceArea() {
    return IntStream.range(2, corners.size())
        .mapToDouble(i -> leftTurn(corners.getFirst(), corners.get(i - 1), corners.get(i)))
        .sum();
  }

  private static List<Vector3dc> atDepth(List<Vector2dc> ring, double z) {
    return ring.stream().<Vector3dc>map(corner -> new Vector3d(corner, z)).toList();
  }

  /** Fills a counter-clockwise ring with triangles, cutting off one empty corner at a time. */
  private static List<int[]> clipEars(List<Vector2dc> ring) {
    List<Integer> left = new ArrayList<>(IntStream.range(0, ring.size()).boxed().toList());
    List<int[]> triangles = new ArrayList<>();
    while (left.size() >= 3) {
      int[] ear =
          IntStream.range(0, left.size())
              .mapToObj(i -> IntStream.range(i, i + 3).map(k -> left.get(k % left.size())))
              .map(IntStream::toArray)
              .filter(candidate -> isEar(ring, candidate))
              .findFirst()
              .orElseThrow(() -> new IllegalArgumentException("The outline crosses itself."));
      triangles.add(ear);
      left.remove(Integer.valueOf(ear[1]));
    }
    return triangles;
  }

  private static boolean isEar(List<Vector2dc> ring, int[] ear) {
    Vector2dc a = ring.get(ear[0]);
    Vector2dc b = ring.get(ear[1]);
    Vector2dc c = ring.get(ear[2]);
    return leftTurn(a, b, c) > 0
        && IntStream.range(0, ring.size())
            .filter(i -> i != ear[0] && i != ear[1] && i != ear[2])
            .mapToObj(ring::get)
            .noneMatch(
                p -> leftTurn(a, b, p) >= 0 && leftTurn(b, c, p) >= 0 && leftTurn(c, a, p) >= 0);
  }

  private static double leftTurn(Vector2dc a, Vector2dc b, Vector2dc c) {
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
  }
}
