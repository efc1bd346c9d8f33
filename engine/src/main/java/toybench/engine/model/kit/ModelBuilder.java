package toybench.engine.model.kit;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Skin;
import toybench.engine.model.Surface;
import toybench.engine.model.kit.Binding.Blend;

/**
 * Paints shapes, and merges them into a model of one part, which draws in one call. Glass, if there
 * is any, makes a second part.
 */
public final class ModelBuilder {
  private static final int UNTINTED = 0xFFFFFFFF;
  private static final int SEE_THROUGH = 0x80FFFFFF;

  private record Piece(int colour, Shape shape, @Nullable Binding binding) {}

  private final List<Piece> painted = new ArrayList<>();
  private final List<Piece> glass = new ArrayList<>();
  private float gloss;

  /** Sets how the paint shines, from 0 for matte, as it starts, to 1 for polished plastic. */
  public ModelBuilder gloss(double newGloss) {
    gloss = (float) newGloss;
    return this;
  }

  /** Adds a shape painted one colour, given as 0xRRGGBB. */
  public ModelBuilder add(int colour, Shape shape) {
    painted.add(new Piece(colour, shape, null));
    return this;
  }

  /** Adds a painted shape that follows a joint or bends with a chain. */
  public ModelBuilder add(Binding binding, int colour, Shape shape) {
    painted.add(new Piece(colour, shape, binding));
    return this;
  }

  /** Adds a polished shape, half see-through, in a colour given as 0xRRGGBB. */
  public ModelBuilder addGlass(Binding binding, int colour, Shape shape) {
    glass.add(new Piece(colour, shape, binding));
    return this;
  }

  /** Builds a model that stands still. */
  public Model build() {
    return new Model(List.of(meshNode()), parts(0, null), List.of());
  }

  /** Builds a skinned model with the skeleton's clips. Shapes with no binding follow its root. */
  public Model build(Skeleton skeleton) {
    List<ModelNode> nodes = new ArrayList<>(skeleton.nodes());
    nodes.add(meshNode());
    return new Model(List.copyOf(nodes), parts(nodes.size() - 1, skeleton), skeleton.clips());
  }

  private static ModelNode meshNode() {
    return new ModelNode(
        "mesh", ModelNode.NO_PARENT, new Vector3f(), new Quaternionf(), new Vector3f(1));
  }

  private List<Part> parts(int node, @Nullable Skeleton skeleton) {
    if (painted.isEmpty()) {
      throw new IllegalStateException("A model needs at least one shape.");
    }
    Part solid = part(painted, UNTINTED, gloss, node, skeleton);
    return glass.isEmpty()
        ? List.of(solid)
        : List.of(solid, part(glass, SEE_THROUGH, 1, node, skeleton));
  }

  private static Part part(
      List<Piece> pieces, int tint, float gloss, int node, @Nullable Skeleton skeleton) {
    Palette palette = new Palette(pieces.stream().map(Piece::colour).toList());
    FloatBuffer positions = FloatBuffer.allocate(3 * vertexCount(pieces));
    FloatBuffer normals = FloatBuffer.allocate(3 * vertexCount(pieces));
    FloatBuffer uvs = FloatBuffer.allocate(2 * vertexCount(pieces));
    IntStream.Builder indices = IntStream.builder();
    for (Piece piece : pieces) {
      int firstVertex = positions.position() / 3;
      float[] uv = {palette.u(piece.colour()), palette.v(piece.colour())};
      for (Vector3dc point : piece.shape().points()) {
        put(positions, point);
        uvs.put(uv);
      }
      piece.shape().normals().forEach(normal -> put(normals, normal));
      IntStream.of(piece.shape().triangles()).forEach(index -> indices.add(firstVertex + index));
    }
    Geometry geometry =
        new Geometry(positions.array(), normals.array(), uvs.array(), indices.build().toArray());
    Surface surface = new Surface(tint, palette.texture(), gloss, false);
    return new Part(node, geometry, surface, skeleton == null ? null : skin(pieces, skeleton));
  }

  private static Skin skin(List<Piece> pieces, Skeleton skeleton) {
    IntBuffer joints = IntBuffer.allocate(4 * vertexCount(pieces));
    FloatBuffer weights = FloatBuffer.allocate(4 * vertexCount(pieces));
    for (Piece piece : pieces) {
      Binding binding = piece.binding() == null ? skeleton.root() : piece.binding();
      for (Vector3dc point : piece.shape().points()) {
        Blend blend = binding.at(point);
        float share = (float) blend.share();
        // glTF wants a slot with no weight to name joint 0.
        if (share == 0 || share == 1) {
          joints.put(new int[] {(share == 0 ? blend.from() : blend.to()).index(), 0, 0, 0});
          weights.put(new float[] {1, 0, 0, 0});
        } else {
          joints.put(new int[] {blend.from().index(), blend.to().index(), 0, 0});
          weights.put(new float[] {1 - share, share, 0, 0});
        }
      }
    }
    List<Matrix4fc> inverseBinds = skeleton.inverseBinds();
    int[] jointNodes = IntStream.range(0, inverseBinds.size()).toArray();
    return new Skin(jointNodes, inverseBinds, joints.array(), weights.array());
  }

  private static int vertexCount(List<Piece> pieces) {
    return pieces.stream().mapToInt(piece -> piece.shape().points().size()).sum();
  }

  private static void put(FloatBuffer buffer, Vector3dc vector) {
    buffer.put((float) vector.x()).put((float) vector.y()).put((float) vector.z());
  }
}
