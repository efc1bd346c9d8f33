package toybench.engine.model.gltf;

import static toybench.engine.model.gltf.Checks.at;
import static toybench.engine.model.gltf.Checks.listed;
import static toybench.engine.model.gltf.Checks.present;
import static toybench.engine.model.gltf.Checks.require;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.MeshPrimitive;
import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Geometry;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Skin;
import toybench.engine.model.Surface;
import toybench.engine.model.gltf.Vertices.Attribute;

/** Collects the parts that a file's scene draws. Nodes that draw the same thing share its data. */
final class SceneParts {
  private static final int MATRIX_BYTES = 96;

  private record Drawing(int mesh, @Nullable Integer skin, List<Float> morphWeights) {}

  private record Shape(Geometry geometry, Surface surface, @Nullable Skin skin) {}

  private record Skeleton(int[] nodes, List<Matrix4fc> inverseBinds) {}

  /** EXT_mesh_gpu_instancing. */
  record Instancing(@Nullable Map<String, Integer> attributes) {}

  private final GlTF gltf;
  private final NodeTree tree;
  private final Accessors accessors;
  private final Primitives primitives;
  private final Materials materials;
  private final Budget budget;
  private final Map<Drawing, List<Shape>> shapes = new HashMap<>();
  private final Map<Integer, Skeleton> skeletons = new HashMap<>();

  SceneParts(
      GlTF gltf,
      NodeTree tree,
      Accessors accessors,
      Primitives primitives,
      Materials materials,
      Budget budget) {
    this.gltf = gltf;
    this.tree = tree;
    this.accessors = accessors;
    this.primitives = primitives;
    this.materials = materials;
    this.budget = budget;
  }

  List<Part> read() {
    List<Part> parts = new ArrayList<>();
    for (int index : tree.shown()) {
      Node node = gltf.getNodes().get(index);
      if (node.getMesh() == null) {
        continue;
      }
      Drawing drawing = new Drawing(node.getMesh(), node.getSkin(), listed(node.getWeights()));
      List<Shape> drawn = shapes.computeIfAbsent(drawing, this::shapesOf);
      for (int place : instances(node, tree.place(index))) {
        for (Shape shape : drawn) {
          budget.draw(shape.geometry().triangleCount(), shape.geometry().vertexCount());
          if (shape.skin() != null) {
            // Posing works through the whole skeleton for each part.
            budget.bytes(shape.skin().jointNodes().length * (long) Integer.BYTES);
          }
          parts.add(new Part(place, shape.geometry(), shape.surface(), shape.skin()));
        }
      }
    }
    return List.copyOf(parts);
  }

  private List<Shape> shapesOf(Drawing drawing) {
    Mesh mesh = at(gltf.getMeshes(), drawing.mesh(), "mesh");
    List<Float> weights =
        drawing.morphWeights().isEmpty() ? listed(mesh.getWeights()) : drawing.morphWeights();
    List<Shape> found = new ArrayList<>();
    for (MeshPrimitive primitive : listed(mesh.getPrimitives())) {
      budget.bytes(MATRIX_BYTES);
      if (!primitives.hasTriangles(present(primitive, "a primitive"))) {
        continue;
      }
      Finish finish = materials.finish(primitive.getMaterial());
      Integer skin = drawing.skin();
      Vertices vertices = primitives.read(primitive, weights, finish.uvSet(), skin != null);
      if (vertices.count() > 0) {
        Surface surface = finish.applyTo(vertices, budget);
        boolean skinned = vertices.has(Attribute.JOINTS);
        found.add(
            new Shape(
                vertices.geometry(),
                surface,
                skin != null && skinned ? skin(skin, vertices) : null));
      }
    }
    return found;
  }

  private Skin skin(int index, Vertices vertices) {
    Skeleton skeleton = skeletons.computeIfAbsent(index, this::skeleton);
    float[] stored = vertices.get(Attribute.JOINTS);
    int[] joints = budget.ints(stored.length);
    for (int slot = 0; slot < joints.length; slot++) {
      joints[slot] = (int) stored[slot];
      require(
          joints[slot] >= 0 && joints[slot] < skeleton.nodes().length,
          "a vertex follows a joint that its skin does not have");
    }
    return new Skin(
        skeleton.nodes(), skeleton.inverseBinds(), joints, vertices.get(Attribute.WEIGHTS));
  }

  private Skeleton skeleton(int index) {
    var skin = at(gltf.getSkins(), index, "skin");
    int[] nodes = listed(skin.getJoints()).stream().mapToInt(tree::place).toArray();
    // Once here, and once in each pose.
    budget.bytes(2L * nodes.length * MATRIX_BYTES);
    Integer accessor = skin.getInverseBindMatrices();
    float[] values = accessor == null ? null : accessors.read(accessor, 16, "a skin");
    require(
        values == null || values.length / 16 >= nodes.length,
        "a skin has fewer bind matrices than joints");
    List<Matrix4fc> inverseBinds = new ArrayList<>();
    for (int joint = 0; joint < nodes.length; joint++) {
      inverseBinds.add(values == null ? new Matrix4f() : new Matrix4f().set(values, joint * 16));
    }
    return new Skeleton(nodes, List.copyOf(inverseBinds));
  }

  /** The model's nodes that draw this node's mesh: itself, or a new child for each instance. */
  private List<Integer> instances(Node node, int place) {
    Instancing instancing = GltfJson.extension(node, "EXT_mesh_gpu_instancing", Instancing.class);
    if (instancing == null) {
      return List.of(place);
    }
    Map<String, Integer> attributes = present(instancing.attributes(), "a list of instances");
    float[] moves = instanceValues(attributes.get("TRANSLATION"), 3);
    float[] turns = instanceValues(attributes.get("ROTATION"), 4);
    float[] sizes = instanceValues(attributes.get("SCALE"), 3);
    int count = Math.max(turns.length / 4, Math.max(moves.length, sizes.length) / 3);
    List<Integer> places = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Quaternionf turn = i * 4 < turns.length ? NodeTree.rotation(turns, i * 4) : new Quaternionf();
      places.add(
          tree.add(new ModelNode("", place, vector(moves, i, 0), turn, vector(sizes, i, 1))));
    }
    return places;
  }

  private float[] instanceValues(@Nullable Integer accessor, int width) {
    return accessor == null ? new float[0] : accessors.readFinite(accessor, width, "an instance");
  }

  private static Vector3f vector(float[] values, int index, float absent) {
    int at = index * 3;
    return at < values.length
        ? new Vector3f(values[at], values[at + 1], values[at + 2])
        : new Vector3f(absent);
  }
}
