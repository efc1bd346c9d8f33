package toybench.engine.model.gltf;

import static java.util.Objects.requireNonNullElse;
import static toybench.engine.model.ModelNode.NO_PARENT;
import static toybench.engine.model.gltf.Checks.at;
import static toybench.engine.model.gltf.Checks.listed;
import static toybench.engine.model.gltf.Checks.numbers;
import static toybench.engine.model.gltf.Checks.require;

import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.ModelNode;

/** A file's nodes, in their own order except that parents are moved before their children. */
final class NodeTree {
  private static final int UNPLACED = -1;

  private final GlTF gltf;
  private final List<Node> source;
  private final int[] parents;
  private final int[] places;
  private final List<ModelNode> nodes = new ArrayList<>();

  NodeTree(GlTF gltf) {
    this.gltf = gltf;
    source = listed(gltf.getNodes());
    requireRoomFor(source.size());
    parents = new int[source.size()];
    places = new int[source.size()];
    Arrays.fill(parents, NO_PARENT);
    Arrays.fill(places, UNPLACED);
    for (int node = 0; node < source.size(); node++) {
      for (Integer child : listed(at(source, node, "node").getChildren())) {
        at(source, child, "node");
        require(parents[child] == NO_PARENT, "node %d has two parents or is in a cycle", child);
        parents[child] = node;
      }
    }
    for (int node = 0; node < source.size(); node++) {
      placeWithAncestors(node);
    }
  }

  List<ModelNode> nodes() {
    return List.copyOf(nodes);
  }

  /** The model's index for one of the file's nodes. */
  int place(@Nullable Integer fileNode) {
    at(source, fileNode, "node");
    return places[requireNonNullElse(fileNode, 0)];
  }

  /** Adds a node that the file only implies, and returns its index in the model. */
  int add(ModelNode node) {
    requireRoomFor(nodes.size() + 1);
    nodes.add(node);
    return nodes.size() - 1;
  }

  /** The file's nodes that its default scene shows, or all of them if it has no scene. */
  int[] shown() {
    IntStream all = IntStream.range(0, source.size());
    if (listed(gltf.getScenes()).isEmpty()) {
      return all.toArray();
    }
    boolean[] shown = new boolean[nodes.size()];
    int scene = requireNonNullElse(gltf.getScene(), 0);
    for (Integer root : listed(at(gltf.getScenes(), scene, "scene").getNodes())) {
      shown[place(root)] = true;
    }
    for (int node = 0; node < shown.length; node++) {
      int parent = nodes.get(node).parent();
      shown[node] |= parent != NO_PARENT && shown[parent];
    }
    return all.filter(node -> shown[places[node]]).toArray();
  }

  /** The rotation at an offset in an array, as a unit quaternion. All zeros stands for none. */
  static Quaternionf rotation(float[] values, int at) {
    return unit(new Quaternionf(values[at], values[at + 1], values[at + 2], values[at + 3]));
  }

  private static Quaternionf unit(Quaternionf rotation) {
    float lengthSquared = rotation.lengthSquared();
    if (Math.abs(lengthSquared - 1) < 1e-6f) {
      // Normalising again would only change the last bits of what was written.
      return rotation;
    }
    return lengthSquared > 1e-12f && Float.isFinite(lengthSquared)
        ? rotation.normalize()
        : rotation.identity();
  }

  private static void requireRoomFor(int count) {
    require(count <= Budget.MAX_NODES, "it has more than the limit of %,d nodes", Budget.MAX_NODES);
  }

  private void placeWithAncestors(int node) {
    Deque<Integer> waiting = new ArrayDeque<>();
    for (int next = node; next != NO_PARENT && places[next] == UNPLACED; next = parents[next]) {
      require(waiting.size() < source.size(), "its nodes form a cycle: one is its own ancestor");
      waiting.push(next);
    }
    for (int next : waiting) {
      int parent = parents[next] == NO_PARENT ? NO_PARENT : places[parents[next]];
      places[next] = add(convert(source.get(next), parent));
    }
  }

  private static ModelNode convert(Node node, int parent) {
    String name = requireNonNullElse(node.getName(), "");
    if (node.getMatrix() == null) {
      return new ModelNode(
          name,
          parent,
          new Vector3f(numbers(node.getTranslation(), "a node's translation", 0, 0, 0)),
          rotation(numbers(node.getRotation(), "a node's rotation", 0, 0, 0, 1), 0),
          new Vector3f(numbers(node.getScale(), "a node's scale", 1, 1, 1)));
    }
    Matrix4f matrix =
        new Matrix4f().set(numbers(node.getMatrix(), "a node's matrix", new float[16]));
    Vector3f scale = matrix.getScale(new Vector3f());
    if (matrix.determinant3x3() < 0) {
      scale.x = -scale.x;
    }
    Matrix3f turn = new Matrix3f(matrix).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
    return new ModelNode(
        name,
        parent,
        matrix.getTranslation(new Vector3f()),
        unit(new Quaternionf().setFromNormalized(turn)),
        scale);
  }
}
