package toybench.games.ragdollvolleyball.view.world;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import javafx.scene.Node;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.ModelNode;
import toybench.engine.model.Part;
import toybench.engine.model.Pose;
import toybench.engine.model.Skin;
import toybench.engine.model.Surface;
import toybench.engine.model.gltf.GlbReader;
import toybench.ui.three.ModelView;

/** A baked model taken apart at its joints, each part with its joint as the origin. */
final class Parts {
  private static final String FOLDER = "/toybench/games/ragdollvolleyball/models/";
  private static final float OUTLINE = 0.02f;

  private final Model whole;
  private final Pose rest;

  Parts(String name) {
    whole = read(name);
    rest = new Pose(whole);
  }

  static Model read(String name) {

    return GlbReader.builtIn(Parts.class, FOLDER + name + ".glb");
  }

  /** Where a joint is, from its parent. */
  Vector3fc offset(String joint) {
    return whole.nodes().get(node(joint)).translation();
  }

  Node part(String joint) {
    return view(joint, 0, whole.parts().getFirst().surface());
  }

  /** The part a little swollen and all in ink, to be drawn behind it. */
  Node outline(String joint) {
    return view(joint, OUTLINE, new Surface(0xFF000000 | Paint.INK, null, 0, false));
  }

  private Node view(String joint, float swell, Surface surface) {
    Geometry geometry = geometry(node(joint), swell);
    ModelNode origin = whole.nodes().get(node("root"));
    Part part = new Part(0, geometry, surface, null);
    return new ModelView(new Model(List.of(origin), List.of(part), List.of())).node();
  }

  private Geometry geometry(int node, float swell) {
    Geometry all = whole.parts().getFirst().geometry();
    Skin skin = Objects.requireNonNull(whole.parts().getFirst().skin());
    int[] kept =
        IntStream.range(0, all.vertexCount())
            .filter(vertex -> skin.jointNodes()[skin.joints()[4 * vertex]] == node)
            .toArray();
    Vector3f origin = rest.world(node).getTranslation(new Vector3f());
    float[] positions = new float[3 * kept.length];
    float[] normals = new float[3 * kept.length];
    float[] uvs = new float[2 * kept.length];
    for (int i = 0; i < kept.length; i++) {
      System.arraycopy(all.normals(), 3 * kept[i], normals, 3 * i, 3);
      System.arraycopy(all.uvs(), 2 * kept[i], uvs, 2 * i, 2);
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * i + axis] =
            all.positions()[3 * kept[i] + axis] - origin.get(axis) + swell * normals[3 * i + axis];
      }
    }
    int[] indices =
        IntStream.of(all.indices())
            .map(vertex -> Arrays.binarySearch(kept, vertex))
            .filter(vertex -> vertex >= 0)
            .toArray();
    return new Geometry(positions, normals, uvs, indices);
  }

  private int node(String joint) {
    return IntStream.range(0, whole.nodes().size())
        .filter(node -> whole.nodes().get(node).name().equals(joint))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("The model has no joint named " + joint));
  }
}
