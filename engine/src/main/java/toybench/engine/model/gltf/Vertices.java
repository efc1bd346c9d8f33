package toybench.engine.model.gltf;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import org.joml.Vector3d;
import toybench.engine.model.Geometry;

/** One primitive's triangles while they are being repaired. Attribute arrays may be shared. */
final class Vertices {
  /** What a vertex may carry. Colours are linear RGBA. */
  enum Attribute {
    POSITION(3),
    NORMAL(3),
    UV(2),
    COLOUR(4),
    JOINTS(4),
    WEIGHTS(4);

    private final int width;

    Attribute(int width) {
      this.width = width;
    }
  }

  private final Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
  private final Budget budget;
  private final int[] indices;

  Vertices(float[] positions, int[] indices, Budget budget) {
    this.indices = indices;
    this.budget = budget;
    set(Attribute.POSITION, positions);
  }

  boolean has(Attribute attribute) {
    return attributes.containsKey(attribute);
  }

  float[] get(Attribute attribute) {
    return Checks.present(attributes.get(attribute), attribute.name());
  }

  void set(Attribute attribute, float[] values) {
    attributes.put(attribute, values);
  }

  int[] indices() {
    return indices;
  }

  int count() {
    return get(Attribute.POSITION).length / 3;
  }

  /** Drops the vertices that no triangle uses, which would widen the bounds and upset JavaFX. */
  void dropUnused() {
    int[] renumbered = budget.ints(count());
    for (int index : indices) {
      renumbered[index] = 1;
    }
    int used = Arrays.stream(renumbered).sum();
    if (used == renumbered.length) {
      return;
    }
    int[] kept = budget.ints(used);
    int next = 0;
    for (int vertex = 0; vertex < renumbered.length; vertex++) {
      if (renumbered[vertex] == 1) {
        kept[next] = vertex;
        renumbered[vertex] = next++;
      }
    }
    keep(kept);
    Arrays.setAll(indices, corner -> renumbered[indices[corner]]);
  }

  /** Gives each triangle three vertices of its own, in order. */
  void unweld() {
    for (int corner = 0; corner < indices.length; corner++) {
      if (indices[corner] != corner) {
        keep(indices);
        Arrays.setAll(indices, own -> own);
        return;
      }
    }
  }

  /** Makes every normal a unit vector. Where there is none, the triangles give the direction. */
  void repairNormals() {
    float[] normals;
    if (has(Attribute.NORMAL)) {
      normals = budget.floats(count() * 3L);
      System.arraycopy(get(Attribute.NORMAL), 0, normals, 0, normals.length);
    } else {
      // glTF asks for flat shading.
      unweld();
      normals = budget.floats(count() * 3L);
    }
    Vector3d normal = new Vector3d();
    for (int corner = 0; corner < indices.length; corner++) {
      int at = indices[corner] * 3;
      double length = normal.set(normals[at], normals[at + 1], normals[at + 2]).length();
      if (!(Math.abs(length - 1) < 1e-6)) {
        if (!(length > 0 && Double.isFinite(length))) {
          faceNormal(corner - corner % 3, normal);
        }
        normal.normalize();
        normals[at] = (float) normal.x;
        normals[at + 1] = (float) normal.y;
        normals[at + 2] = (float) normal.z;
      }
    }
    set(Attribute.NORMAL, normals);
  }

  Geometry geometry() {
    float[] uvs = has(Attribute.UV) ? get(Attribute.UV) : budget.floats(count() * 2L);
    return new Geometry(get(Attribute.POSITION), get(Attribute.NORMAL), uvs, indices);
  }

  private void faceNormal(int firstCorner, Vector3d out) {
    Vector3d origin = position(firstCorner);
    position(firstCorner + 1).sub(origin).cross(position(firstCorner + 2).sub(origin), out);
    if (out.lengthSquared() == 0) {
      out.set(0, 1, 0);
    }
  }

  private Vector3d position(int corner) {
    float[] positions = get(Attribute.POSITION);
    int at = indices[corner] * 3;
    return new Vector3d(positions[at], positions[at + 1], positions[at + 2]);
  }

  private void keep(int[] vertices) {
    attributes.replaceAll((attribute, values) -> {
      int width = attribute.width;
      float[] kept = budget.floats((long) vertices.length * width);
      for (int i = 0; i < vertices.length; i++) {
        System.arraycopy(values, vertices[i] * width, kept, i * width, width);
      }
      return kept;
    });
  }
}
