package toybench.engine.model.kit;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Makes edges sharp, by giving the faces on each side their own copies of its points. */
final class Creases {
  /** One copy of a point, and the way the first face to use it looks. */
  private record Copy(int index, Vector3dc facing) {}

  private Creases() {}

  static Shape split(Shape shape, double degrees) {
    double smoothAbove = StrictMath.cos(StrictMath.toRadians(degrees));
    List<List<Copy>> copies = new ArrayList<>();
    shape.points().forEach(_ -> copies.add(new ArrayList<>()));
    List<Vector3dc> points = new ArrayList<>();
    List<int[]> faces = new ArrayList<>();
    for (int[] face : shape.faces()) {
      Vector3d facing = shape.area(face).normalize();
      int[] corners = new int[face.length];
      for (int corner = 0; corner < face.length; corner++) {
        List<Copy> known = copies.get(face[corner]);
        Copy shared =
            known.stream()
                .filter(copy -> copy.facing().dot(facing) > smoothAbove)
                .findFirst()
                .orElse(null);
        if (shared == null) {
          shared = new Copy(points.size(), facing);
          known.add(shared);
          points.add(shape.points().get(face[corner]));
        }
        corners[corner] = shared.index();
      }
      faces.add(corners);
    }
    return new Shape(points, faces);
  }
}
