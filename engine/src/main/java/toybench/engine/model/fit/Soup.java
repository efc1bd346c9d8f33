package toybench.engine.model.fit;

import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.Skin;

/**
 * Every triangle of a model at rest, in model space and counter-clockwise, with the vertices of all
 * its parts numbered in one run.
 *
 * @param firstVertices where each part's vertices start
 * @param partOf the part of each vertex
 */
record Soup(Model model, float[] positions, int[] indices, int[] firstVertices, int[] partOf) {
  static Soup of(Model model) {
    List<Part> parts = model.parts();
    int vertices = parts.stream().mapToInt(part -> part.geometry().vertexCount()).sum();
    float[] positions = new float[vertices * 3];
    int[] indices = new int[model.triangleCount() * 3];
    int[] firstVertices = new int[parts.size()];
    int[] partOf = new int[vertices];
    Pose rest = new Pose(model);
    int first = 0;
    int next = 0;
    for (int number = 0; number < parts.size(); number++) {
      Part part = parts.get(number);
      float[] posed = new float[part.geometry().positions().length];
      rest.deform(part, posed, null);
      System.arraycopy(posed, 0, positions, first * 3, posed.length);
      int[] own = part.geometry().indices();
      int second = rest.mirrors(part) ? 2 : 1;
      for (int corner = 0; corner < own.length; corner += 3) {
        indices[next++] = first + own[corner];
        indices[next++] = first + own[corner + second];
        indices[next++] = first + own[corner + 3 - second];
      }
      firstVertices[number] = first;
      Arrays.fill(partOf, first, first + posed.length / 3, number);
      first += posed.length / 3;
    }
    return new Soup(model, positions, indices, firstVertices, partOf);
  }

  int vertexCount() {
    return partOf.length;
  }

  int triangleCount() {
    return indices.length / 3;
  }

  Part part(int vertex) {
    return model.parts().get(partOf[vertex]);
  }

  /** A vertex's number within its part. */
  int local(int vertex) {
    return vertex - firstVertices[partOf[vertex]];
  }

  Vector3f position(int vertex, Vector3f out) {
    return out.set(positions[vertex * 3], positions[vertex * 3 + 1], positions[vertex * 3 + 2]);
  }

  /** The area of some triangles over these vertices. */
  double area(int[] corners) {
    Facet facet = new Facet();
    double area = 0;
    for (int triangle = 0; triangle < corners.length / 3; triangle++) {
      area += facet.set(this, corners, triangle).area();
    }
    return area;
  }

  /** The node behind one of a vertex's four influences. A rigid part has only its own. */
  int node(int vertex, int influence) {
    Skin skin = part(vertex).skin();
    return skin == null
        ? part(vertex).node()
        : skin.jointNodes()[skin.joints()[local(vertex) * 4 + influence]];
  }

  float weight(int vertex, int influence) {
    Skin skin = part(vertex).skin();
    if (skin == null) {
      return influence == 0 ? 1 : 0;
    }
    return skin.weights()[local(vertex) * 4 + influence];
  }

  int strongestNode(int vertex) {
    int strongest = 0;
    for (int influence = 1; influence < 4; influence++) {
      strongest = weight(vertex, influence) > weight(vertex, strongest) ? influence : strongest;
    }
    return node(vertex, strongest);
  }
}
