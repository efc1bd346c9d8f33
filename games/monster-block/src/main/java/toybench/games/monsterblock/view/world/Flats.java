package toybench.games.monsterblock.view.world;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import toybench.engine.model.kit.Shape;

/** One-sided shapes, for paint on the ground and on walls. */
final class Flats {
  private static final int CORNER_STEPS = 5;

  private Flats() {}

  /** A convex patch that faces +Z, from the x and y of each corner, counter-clockwise. */
  static Shape polygon(double... xy) {
    return face(
        IntStream.range(0, xy.length / 2)
            .mapToObj(corner -> new Vector3d(xy[2 * corner], xy[2 * corner + 1], 0))
            .toList());
  }

  /** A rectangle that faces +Z, standing on the origin. */
  static Shape panel(double width, double height) {
    return polygon(-width / 2, 0, width / 2, 0, width / 2, height, -width / 2, height);
  }

  /** A rectangle that faces up, centred on the origin. */
  static Shape tile(double width, double depth) {
    return panel(width, depth).at(0, -depth / 2, 0).turnedX(-90);
  }

  /** A square with round corners that faces up; a disc if the radius is half its side. */
  static Shape rounded(double half, double radius) {
    return face(outline(half, radius, 0));
  }

  /** The edge of a square with round corners, counter-clockwise from above. */
  static List<Vector3d> outline(double half, double radius, double y) {
    List<Vector3d> outline = new ArrayList<>();
    double centre = Math.max(0.001, half - radius);
    for (int quarter = 0; quarter < 4; quarter++) {
      for (int step = 0; step <= CORNER_STEPS; step++) {
        double angle = Math.PI / 2 * step / CORNER_STEPS;
        outline.add(
            new Vector3d(centre + radius * Math.sin(angle), y, centre + radius * Math.cos(angle))
                .rotateY(quarter * Math.PI / 2));
      }
    }
    return outline;
  }

  /** The surface between two outlines: from outer to inner it faces up; from low to high, out. */
  static Shape between(List<Vector3d> first, List<Vector3d> second) {
    int count = first.size();
    List<int[]> faces = new ArrayList<>();
    for (int at = 0; at < count; at++) {
      int next = (at + 1) % count;
      faces.add(new int[] {at, next, count + next, count + at});
    }
    return new Shape(Stream.concat(first.stream(), second.stream()).toList(), faces);
  }

  private static Shape face(List<Vector3d> corners) {
    return new Shape(corners, List.of(IntStream.range(0, corners.size()).toArray()));
  }
}
