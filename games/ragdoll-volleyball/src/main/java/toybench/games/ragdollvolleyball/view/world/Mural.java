package toybench.games.ragdollvolleyball.view.world;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Shape;
import toybench.ui.three.Rgb;

/** Flat shapes painted on one surface of the gym. Later ones lie over earlier ones. */
final class Mural {
  /** Where a place on the surface is in the gym. */
  @FunctionalInterface
  interface Plane {
    Vector3d at(double across, double up);
  }

  private final ModelBuilder paint;
  private final Plane plane;

  Mural(ModelBuilder paint, Plane plane) {
    this.paint = paint;
    this.plane = plane;
  }

  void box(int rgb, double left, double low, double right, double high) {
    polygon(rgb, left, low, right, low, right, high, left, high);
  }

  void oval(int rgb, double across, double up, double halfWidth, double halfHeight, int sides) {
    double[] corners = new double[2 * sides];
    for (int side = 0; side < sides; side++) {
      corners[2 * side] = across + halfWidth * Math.cos(2 * Math.PI * side / sides);
      corners[2 * side + 1] = up + halfHeight * Math.sin(2 * Math.PI * side / sides);
    }
    polygon(rgb, corners);
  }

  /** A rivet's head in a plate of this colour, lit from the upper left. */
  void rivet(int plate, double across, double up) {
    oval(Rgb.mix(plate, Paint.SHADE, 0.45), across + 0.009, up - 0.011, 0.036, 0.036, 6);
    oval(Rgb.mix(plate, Paint.WHITE, 0.45), across, up, 0.028, 0.028, 6);
  }

  /** Takes the corners of a convex shape, in pairs, going either way round. */
  void polygon(int rgb, double... corners) {
    List<Vector3d> points =
        IntStream.range(0, corners.length / 2)
            .mapToObj(corner -> plane.at(corners[2 * corner], corners[2 * corner + 1]))
            .toList();
    Vector3d first = points.get(1).sub(points.get(0), new Vector3d());
    Vector3d second = points.get(2).sub(points.get(1), new Vector3d());
    boolean seen = first.cross(second).dot(Sight.TO_VIEWER) > 0;
    int[] face = IntStream.range(0, points.size()).toArray();
    paint.add(rgb, new Shape(seen ? points : points.reversed(), List.of(face)));
  }
}
