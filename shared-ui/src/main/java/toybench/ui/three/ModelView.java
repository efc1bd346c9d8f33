package toybench.ui.three;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import toybench.engine.model.Model;
import toybench.engine.model.Part;
import toybench.engine.model.Pixels;
import toybench.engine.model.Pose;

/** A model on screen, as one mesh for each surface. Change its pose, then call {@link #refresh}. */
public final class ModelView {
  private record Layer(PosedMesh mesh, Coat coat) {}

  private final Pose pose;
  private final boolean animated;
  private final List<Layer> layers;
  private final List<PosedMesh> meshes;
  private final List<MeshView> views = new ArrayList<>();
  private final Group node = new Group();
  private double opacity = 1;

  public ModelView(Model model) {
    this(new Pose(model));
  }

  private ModelView(Pose pose) {
    this(pose, layersOf(pose));
  }

  private ModelView(Pose pose, List<Layer> layers) {
    this.pose = pose;
    this.layers = layers;
    animated = pose.model().skinned() || !pose.model().clips().isEmpty();
    meshes = layers.stream().map(Layer::mesh).toList();
    for (Layer layer : layers) {
      MeshView view = new MeshView(layer.mesh().mesh());
      view.setMaterial(layer.coat().material());
      view.setCullFace(layer.mesh().surface().doubleSided() ? CullFace.NONE : CullFace.BACK);
      views.add(view);
    }
    node.getChildren().addAll(views);
    // Picking would test every triangle on each move of the mouse.
    node.setMouseTransparent(true);
  }

  /** The node to add to a scene. Its transforms are the caller's. */
  public Node node() {
    return node;
  }

  public Pose pose() {
    return pose;
  }

  /** The vertices as of the last refresh, from which to draw a shadow. */
  public List<PosedMesh> meshes() {
    return meshes;
  }

  /** Moves the meshes to the pose. */
  public void refresh() {
    if (animated) {
      for (int i = 0; i < meshes.size(); i++) {
        meshes.get(i).refresh(pose);
      }
    }
  }

  /**
   * Makes another view, opaque and in the same pose. It shares this one's materials, and its meshes
   * too if the model has no clips and no skin.
   */
  public ModelView copy() {
    Pose copied = new Pose(pose.model());
    copied.set(pose);
    if (!animated) {
      return new ModelView(copied, layers);
    }
    return new ModelView(
        copied,
        layers.stream().map(layer -> new Layer(layer.mesh().copy(copied), layer.coat())).toList());
  }

  /**
   * Fades this view alone. A node's own opacity would turn off depth testing inside it. What should
   * show through must come earlier in the scene.
   */
  public void setOpacity(double newOpacity) {
    double clamped = Math.clamp(newOpacity, 0, 1);
    if (clamped == opacity) {
      return;
    }
    opacity = clamped;
    for (int i = 0; i < views.size(); i++) {
      MeshView view = views.get(i);
      Coat coat = layers.get(i).coat();
      if (coat.material().equals(view.getMaterial())) {
        view.setMaterial(new PhongMaterial());
      }
      coat.fade((PhongMaterial) view.getMaterial(), opacity);
      view.setVisible(opacity > 0);
    }
  }

  /** Solid layers come first, so that they show through the others. */
  private static List<Layer> layersOf(Pose pose) {
    Map<Pixels, Image> images = new HashMap<>();
    return pose.model().parts().stream()
        .collect(Collectors.groupingBy(Part::surface, LinkedHashMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(parts -> new PosedMesh(parts, pose))
        .map(mesh -> new Layer(mesh, Coat.of(mesh.surface(), images)))
        .sorted(Comparator.comparing(layer -> layer.coat().seeThrough()))
        .toList();
  }
}
