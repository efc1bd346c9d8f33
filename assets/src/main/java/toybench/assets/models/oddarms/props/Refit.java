package toybench.assets.models.oddarms.props;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import toybench.engine.model.Bounds;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Pose;
import toybench.engine.model.Surface;

/** Changes to a built model of one part. */
final class Refit {
  private static final int UNTINTED = 0xFFFFFFFF;

  private Refit() {}

  /** Swaps the palette for a picture, given u and v for each vertex. */
  static Model textured(Model model, float[] uvs, Pixels texture, float gloss) {
    Geometry mesh = model.parts().getFirst().geometry();
    Geometry mapped = new Geometry(mesh.positions(), mesh.normals(), uvs, mesh.indices());
    return textured(model, mapped, texture, gloss);
  }

  static Model textured(Model model, Geometry mesh, Pixels texture, float gloss) {
    return with(model, mesh, new Surface(UNTINTED, texture, gloss, false));
  }

  /** Stretches a model to fill a box. The normals are kept, so the stretch should be slight. */
  static Model filling(Model model, Bounds box) {
    Bounds own = new Pose(model).bounds();
    Matrix4f stretch =
        new Matrix4f()
            .translate(box.centre())
            .scale(
                box.width() / own.width(), box.height() / own.height(), box.depth() / own.depth())
            .translate(own.centre().negate());
    Part part = model.parts().getFirst();
    Geometry mesh = part.geometry();
    float[] positions = mesh.positions().clone();
    Vector3f point = new Vector3f();
    for (int at = 0; at < positions.length; at += 3) {
      stretch.transformPosition(positions[at], positions[at + 1], positions[at + 2], point);
      positions[at] = point.x;
      positions[at + 1] = point.y;
      positions[at + 2] = point.z;
    }
    return with(
        model, new Geometry(positions, mesh.normals(), mesh.uvs(), mesh.indices()), part.surface());
  }

  private static Model with(Model model, Geometry mesh, Surface surface) {
    Part part = new Part(model.parts().getFirst().node(), mesh, surface, null);
    return new Model(model.nodes(), List.of(part), model.clips());
  }
}
