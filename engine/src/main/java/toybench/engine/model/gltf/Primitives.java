package toybench.engine.model.gltf;

import static de.javagl.jgltf.model.GltfConstants.GL_TRIANGLES;
import static de.javagl.jgltf.model.GltfConstants.GL_TRIANGLE_FAN;
import static de.javagl.jgltf.model.GltfConstants.GL_TRIANGLE_STRIP;
import static java.util.Objects.requireNonNullElse;
import static toybench.engine.model.gltf.Checks.listed;
import static toybench.engine.model.gltf.Checks.present;
import static toybench.engine.model.gltf.Checks.require;

import de.javagl.jgltf.impl.v2.MeshPrimitive;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.gltf.Vertices.Attribute;

/** Reads a primitive's vertices and triangles, however the file stores them. */
final class Primitives {
  private final Accessors accessors;
  private final BufferViews views;
  private final Budget budget;

  Primitives(Accessors accessors, BufferViews views, Budget budget) {
    this.accessors = accessors;
    this.views = views;
    this.budget = budget;
  }

  /** Points and lines are not drawn, nor is a primitive without positions. */
  boolean hasTriangles(MeshPrimitive primitive) {
    int mode = mode(primitive);
    Map<String, Integer> attributes = present(primitive.getAttributes(), "a mesh's attribute list");
    return mode >= GL_TRIANGLES && mode <= GL_TRIANGLE_FAN && attributes.get("POSITION") != null;
  }

  /**
   * Reads only what will be drawn.
   *
   * @param uvSet the name of the attribute that the material's texture follows, if it has one
   */
  Vertices read(
      MeshPrimitive primitive, List<Float> morphWeights, @Nullable String uvSet, boolean skinned) {
    Source source = new Source(primitive, morphWeights);
    Vertices vertices = new Vertices(source.morphed("POSITION"), source.triangles(), budget);
    if (source.has("NORMAL")) {
      vertices.set(Attribute.NORMAL, source.morphed("NORMAL"));
    }
    if (uvSet != null && source.has(uvSet)) {
      vertices.set(Attribute.UV, source.values(uvSet, 2));
    }
    if (source.has("COLOR_0")) {
      vertices.set(Attribute.COLOUR, source.colours());
    }
    if (skinned && source.has("JOINTS_0") && source.has("WEIGHTS_0")) {
      source.addInfluences(vertices);
    }
    vertices.dropUnused();
    Checks.finite(vertices.get(Attribute.POSITION), "POSITION");
    vertices.repairNormals();
    return vertices;
  }

  private static int mode(MeshPrimitive primitive) {
    return requireNonNullElse(primitive.getMode(), GL_TRIANGLES);
  }

  /** One primitive's data, from its accessors or its Draco stream. */
  private final class Source {
    private final MeshPrimitive primitive;
    private final List<Float> morphWeights;
    private final @Nullable DracoPrimitive draco;
    private final int count;

    Source(MeshPrimitive primitive, List<Float> morphWeights) {
      this.primitive = primitive;
      this.morphWeights = morphWeights;
      int declared = accessors.count(accessor("POSITION"));
      int corners =
          primitive.getIndices() == null ? declared : accessors.count(primitive.getIndices());
      Budget.requireTriangles(mode(primitive) == GL_TRIANGLES ? corners / 3 : corners - 2);
      draco = DracoPrimitive.of(primitive, views, budget);
      count = draco == null ? declared : draco.vertexCount();
    }

    boolean has(String name) {
      return accessor(name) != null;
    }

    float[] values(String name, int width) {
      if (draco != null && draco.has(name)) {
        return accessors.normalised(accessor(name), draco.values(name, width));
      }
      return perVertex(accessor(name), width, name);
    }

    /** The attribute with the default morph weights applied; clips do not animate them. */
    float[] morphed(String name) {
      float[] values = values(name, 3);
      List<Map<String, Integer>> targets = listed(primitive.getTargets());
      for (int i = 0; i < Math.min(targets.size(), morphWeights.size()); i++) {
        float weight = present(morphWeights.get(i), "a morph weight");
        Integer target = present(targets.get(i), "a morph target").get(name);
        if (weight != 0 && target != null) {
          float[] offsets = perVertex(target, 3, "a morph target");
          float[] moved = budget.floats(values.length);
          for (int at = 0; at < moved.length; at++) {
            moved[at] = values[at] + weight * offsets[at];
          }
          values = moved;
        }
      }
      return values;
    }

    float[] colours() {
      if (accessors.width(accessor("COLOR_0")) == 4) {
        return values("COLOR_0", 4);
      }
      float[] rgb = values("COLOR_0", 3);
      float[] rgba = budget.floats(count * 4L);
      Arrays.fill(rgba, 1);
      for (int vertex = 0; vertex < count; vertex++) {
        System.arraycopy(rgb, vertex * 3, rgba, vertex * 4, 3);
      }
      return rgba;
    }

    /** Keeps each vertex's four strongest joints, with weights that sum to 1. */
    void addInfluences(Vertices vertices) {
      float[] joints = budget.floats(count * 4L);
      float[] weights = budget.floats(count * 4L);
      for (int set = 0; has("JOINTS_" + set) && has("WEIGHTS_" + set); set++) {
        budget.bytes(count);
        float[] setJoints = values("JOINTS_" + set, 4);
        float[] setWeights = values("WEIGHTS_" + set, 4);
        for (int at = 0; at < weights.length; at++) {
          int slot = set == 0 ? at : weakest(weights, at - at % 4);
          if (setWeights[at] > weights[slot]) {
            weights[slot] = setWeights[at];
            joints[slot] = setJoints[at];
          }
        }
      }
      for (int at = 0; at < weights.length; at += 4) {
        float sum = weights[at] + weights[at + 1] + weights[at + 2] + weights[at + 3];
        require(Float.isFinite(sum), "a skin has an infinite weight");
        if (sum == 0) {
          weights[at] = 1;
        } else if (Math.abs(sum - 1) > 1e-6f) {
          for (int slot = at; slot < at + 4; slot++) {
            weights[slot] /= sum;
          }
        }
      }
      vertices.set(Attribute.JOINTS, joints);
      vertices.set(Attribute.WEIGHTS, weights);
    }

    int[] triangles() {
      int[] triangles = draco == null ? assemble() : draco.triangles();
      for (int index : triangles) {
        require(index >= 0 && index < count, "a triangle uses a vertex that does not exist");
      }
      return triangles;
    }

    private int[] assemble() {
      Integer list = primitive.getIndices();
      float[] order = list == null ? null : accessors.read(list, 1, "an index list");
      int corners = order == null ? count : order.length;
      int mode = mode(primitive);
      int[] triangles =
          budget.ints(3L * (mode == GL_TRIANGLES ? corners / 3 : Math.max(0, corners - 2)));
      for (int at = 0; at < triangles.length; at++) {
        int triangle = at / 3;
        int corner = at % 3;
        int place =
            switch (mode) {
              // Every second triangle of a strip is listed the other way round.
              case GL_TRIANGLE_STRIP -> triangle + (triangle % 2 == 0 ? corner : 2 - corner);
              case GL_TRIANGLE_FAN -> corner == 0 ? 0 : triangle + corner;
              default -> at;
            };
        triangles[at] = order == null ? place : (int) order[place];
      }
      return triangles;
    }

    private float[] perVertex(@Nullable Integer accessor, int width, String what) {
      require(accessors.count(accessor) == count, "%s does not have one value a vertex", what);
      return accessors.read(accessor, width, what);
    }

    private @Nullable Integer accessor(String name) {
      return primitive.getAttributes().get(name);
    }

    private static int weakest(float[] weights, int first) {
      int weakest = first;
      for (int slot = first + 1; slot < first + 4; slot++) {
        weakest = weights[slot] < weights[weakest] ? slot : weakest;
      }
      return weakest;
    }
  }
}
