package toybench.ui.three;

import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;

/** Joins still models into one, so that all the copies of a model draw in one call. */
public final class Assembly {
  private final List<ModelNode> nodes = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>();

  /** A pose as a model with no skin and no clips, whose vertices are all in the model's space. */
  public static Model frozen(Pose pose) {
    ModelNode root =
        new ModelNode("", ModelNode.NO_PARENT, new Vector3f(), new Quaternionf(), new Vector3f(1));
    return new Model(
        List.of(root),
        pose.model().parts().stream().map(part -> frozen(part, pose)).toList(),
        List.of());
  }

  private static Part frozen(Part part, Pose pose) {
    Geometry geometry = part.geometry();
    float[] positions = new float[geometry.positions().length];
    float[] normals = new float[positions.length];
    pose.deform(part, positions, normals);
    int[] indices = geometry.indices().clone();
    if (pose.mirrors(part)) {
      for (int corner = 0; corner < indices.length; corner += 3) {
        indices[corner + 1] = geometry.indices()[corner + 2];
        indices[corner + 2] = geometry.indices()[corner + 1];
      }
    }
    return new Part(
        0, new Geometry(positions, normals, geometry.uvs(), indices), part.surface(), null);
  }

  /** Adds a model where it is. */
  public Assembly add(Model model) {
    return add(model, new Vector3f(), new Quaternionf(), new Vector3f(1));
  }

  /** Adds a model that is scaled, then turned, then moved. It loses any skin and clips. */
  public Assembly add(Model model, Matrix4fc place) {
    return add(
        model,
        place.getTranslation(new Vector3f()),
        place.getUnnormalizedRotation(new Quaternionf()),
        place.getScale(new Vector3f()));
  }

  public Model model() {
    return new Model(List.copyOf(nodes), List.copyOf(parts), List.of());
  }

  private Assembly add(Model model, Vector3f translation, Quaternionf rotation, Vector3f scale) {
    int root = nodes.size();
    nodes.add(new ModelNode("", ModelNode.NO_PARENT, translation, rotation, scale));
    for (ModelNode node : model.nodes()) {
      int parent = node.parent() == ModelNode.NO_PARENT ? root : root + 1 + node.parent();
      nodes.add(
          new ModelNode(node.name(), parent, node.translation(), node.rotation(), node.scale()));
    }
    for (Part part : model.parts()) {
      parts.add(new Part(root + 1 + part.node(), part.geometry(), part.surface(), null));
    }
    return this;
  }
}
