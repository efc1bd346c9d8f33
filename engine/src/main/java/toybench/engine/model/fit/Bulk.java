package toybench.engine.model.fit;

import org.joml.Vector3d;
import org.joml.Vector3f;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;

/** Finds where most of a model is. */
final class Bulk {

  private Bulk() {}

  /** The centre of mass of the posed surface. */
  static Vector3f middle(Pose pose) {
    Vector3d sum = new Vector3d();
    double area = 0;
    for (Part part : pose.model().parts()) {
      float[] positions = new float[part.geometry().positions().length];
      pose.deform(part, positions, null);
      int[] corners = part.geometry().indices();
      for (int i = 0; i < corners.length; i += 3) {
        Vector3f a = point(positions, corners[i]);
        Vector3f b = point(positions, corners[i + 1]);
        Vector3f c = point(positions, corners[i + 2]);
        Vector3f centre = new Vector3f(a).add(b).add(c).div(3);
        double patch = new Vector3d(b.sub(a)).cross(new Vector3d(c.sub(a))).length();
        sum.fma(patch, centre);
        area += patch;
      }
    }
    return area > 0 ? new Vector3f().set(sum.div(area)) : pose.bounds().centre();
  }

  private static Vector3f point(float[] positions, int vertex) {
    return new Vector3f(
        positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }
}
