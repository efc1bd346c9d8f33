package toybench.ui.three;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Material;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;

/**
 * As many copies of a model as a frame needs, all of one mesh. {@link #place} each, then {@link
 * #finish}.
 */
public final class Copies {
  private final Group node = new Group();
  private final List<Placement> placements = new ArrayList<>();
  private final Matrix4f unused = new Matrix4f();
  private @Nullable Model model;
  private @Nullable ModelView original;
  private Bounds bounds = new Bounds(0, 0, 0, 1, 1, 1);
  private int placed;

  public Node node() {
    return node;
  }

  /** The model's box. */
  public Bounds bounds() {
    return bounds;
  }

  /**
   * Changes the model, which is shown at rest; with none, nothing is drawn.
   *
   * @return false if it is the object that is already shown
   */
  @SuppressWarnings("ReferenceEquality") // Comparing models by value would walk all their parts.
  public boolean setModel(@Nullable Model next) {
    if (next == model) {
      return false;
    }
    model = next;
    original = null;
    node.getChildren().clear();
    placements.clear();
    if (next != null) {
      original = new ModelView(Assembly.frozen(new Pose(next)));
      bounds = original.pose().bounds();
    }
    return true;
  }

  /** Adds a copy as {@link Placement#at} would, and gives its matrix to change further. */
  public Matrix4f place(double x, double y, double z, double heading) {
    if (original == null) {
      return unused.identity();
    }
    if (placed == placements.size()) {
      Node copy = original.copy().node();
      placements.add(new Placement(copy));
      node.getChildren().add(copy);
    }
    return placements.get(placed++).at(x, y, z, heading);
  }

  /** The material of the model's first surface, which its copies share. */
  public PhongMaterial material() {
    return original == null
        ? new PhongMaterial()
        : (PhongMaterial) firstSurface(original.node()).getMaterial();
  }

  /** Gives the copy that was just placed another material. It still shares the mesh. */
  public void paintLast(Material material) {
    if (placed > 0) {
      firstSurface(node.getChildren().get(placed - 1)).setMaterial(material);
    }
  }

  /** Shows the copies placed since the last call, and no others. */
  public void finish() {
    for (int i = 0; i < placements.size(); i++) {
      node.getChildren().get(i).setVisible(i < placed);
      placements.get(i).apply();
    }
    placed = 0;
  }

  private static MeshView firstSurface(Node copy) {
    return (MeshView) ((Group) copy).getChildren().getFirst();
  }
}
