package toybench.engine.model.fit;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import toybench.engine.BadInputException;
import toybench.engine.model.Bounds;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Pose;
import toybench.engine.model.Skin;
import toybench.engine.model.Surface;

/**
 * Makes a heavy model anew as one part with one texture, which draws in one call. Its shape is
 * simplified with no regard to seams or materials, and then repainted from the original.
 */
final class Rebuilding {
  /** Painting takes time by the pixel. */
  private static final int LARGEST_TEXTURE = 1024;

  private record Vertex(int source, Vector3f normal, Vector2f pixel) {}

  private Rebuilding() {}

  static Model rebuild(Model model, Allowance allowance, Progress progress) {
    Bounds box = new Pose(model).bounds();
    Fitting.requireSize(box);
    Soup soup = Soup.of(model);
    progress.reach(0.05);
    Welds welds = Welds.of(soup, box);
    progress.reach(0.1);
    Hull hull = Hull.of(soup, welds, Fitting.size(box), allowance.triangles());
    if (hull.triangleCount() == 0) {
      throw new BadInputException("its triangles are too small or too scattered to be seen");
    }
    progress.reach(0.3);
    int side = Math.min(allowance.textureSide(), LARGEST_TEXTURE);
    List<Vector2f> layout = Charts.layOut(hull, welds, side);
    progress.reach(0.35);
    Repainting painting = new Repainting(hull, layout, side);
    Pixels texture =
        painting.paint(new NearestTriangle(hull.soup(), welds, box), progress.between(0.4, 0.98));

    List<Vector3f> normals = hull.normals();
    Map<Vertex, Integer> vertices = new LinkedHashMap<>();
    int[] indices = new int[hull.corners().length];
    int next = 0;
    for (int corner : solidFirst(hull, painting)) {
      Vertex vertex = new Vertex(hull.corners()[corner], normals.get(corner), layout.get(corner));
      indices[next++] = vertices.computeIfAbsent(vertex, _ -> vertices.size());
    }
    Geometry geometry = geometry(hull.soup(), vertices.keySet(), indices, side);
    Surface surface = surface(hull, texture);
    ModelNode node = Fitting.plainNode("mesh");
    if (model.clips().isEmpty()) {
      return new Model(List.of(node), List.of(new Part(0, geometry, surface, null)), List.of());
    }
    Part part = new Part(model.nodes().size(), geometry, surface, skin(soup, vertices.keySet()));
    List<ModelNode> nodes = Stream.concat(model.nodes().stream(), Stream.of(node)).toList();
    return new Model(nodes, List.of(part), model.clips());
  }

  /** The corners in the order of drawing, in which solid triangles show through the others. */
  private static int[] solidFirst(Hull hull, Repainting painting) {
    return IntStream.range(0, hull.corners().length)
        .boxed()
        .sorted(Comparator.comparing(corner -> painting.isSeeThrough(corner / 3)))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private static Geometry geometry(Soup soup, Set<Vertex> vertices, int[] indices, int side) {
    FloatBuffer positions = FloatBuffer.allocate(vertices.size() * 3);
    FloatBuffer normals = FloatBuffer.allocate(vertices.size() * 3);
    FloatBuffer uvs = FloatBuffer.allocate(vertices.size() * 2);
    for (Vertex vertex : vertices) {
      positions.put(soup.positions(), vertex.source() * 3, 3);
      normals.put(vertex.normal().x).put(vertex.normal().y).put(vertex.normal().z);
      uvs.put(vertex.pixel().x / side).put(vertex.pixel().y / side);
    }
    return new Geometry(positions.array(), normals.array(), uvs.array(), indices);
  }

  private static Surface surface(Hull hull, Pixels texture) {
    List<Surface> old =
        Arrays.stream(hull.corners())
            .mapToObj(vertex -> hull.soup().part(vertex).surface())
            .toList();
    float gloss = (float) old.stream().mapToDouble(Surface::gloss).average().orElseThrow();
    boolean doubleSided =
        hull.making() == Hull.Making.CLUSTERED || old.stream().anyMatch(Surface::doubleSided);
    return new Surface(0xffffffff, texture, gloss, doubleSided);
  }

  /** One skin for what were many parts, rigid ones too, bound anew in the rest pose. */
  private static Skin skin(Soup soup, Set<Vertex> vertices) {
    Map<Integer, Integer> jointOfNode = new LinkedHashMap<>();
    IntBuffer joints = IntBuffer.allocate(vertices.size() * 4);
    FloatBuffer weights = FloatBuffer.allocate(vertices.size() * 4);
    for (Vertex vertex : vertices) {
      for (int influence = 0; influence < 4; influence++) {
        float weight = soup.weight(vertex.source(), influence);
        weights.put(weight);
        joints.put(
            weight == 0
                ? 0
                : jointOfNode.computeIfAbsent(
                    soup.node(vertex.source(), influence), _ -> jointOfNode.size()));
      }
    }
    Pose rest = new Pose(soup.model());
    List<Matrix4fc> inverseBinds = new ArrayList<>();
    for (int node : jointOfNode.keySet()) {
      Matrix4f inverse = rest.world(node).invertAffine(new Matrix4f());
      inverseBinds.add(inverse.isFinite() ? inverse : new Matrix4f());
    }
    int[] jointNodes = jointOfNode.keySet().stream().mapToInt(Integer::intValue).toArray();
    return new Skin(jointNodes, List.copyOf(inverseBinds), joints.array(), weights.array());
  }
}
