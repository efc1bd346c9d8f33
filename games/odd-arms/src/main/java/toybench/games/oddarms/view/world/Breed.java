package toybench.games.oddarms.view.world;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.model.fit.Fitting;
import toybench.ui.three.Assembly;
import toybench.ui.three.Glare;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;

/** One kind of enemy: the mesh that all of them share, and the bodies that are not in use. */
final class Breed {
  /** One copy of the model. */
  record Shell(ModelView view, Placement placement) {}

  private final Model model;
  private final ModelView original;
  private final Bounds bounds;
  private final int[] colours;
  private final Glare glare = new Glare(Color.gray(0.42));
  private final Group node;
  private final List<Node> bodies = new ArrayList<>();
  private final Deque<Shell> spare = new ArrayDeque<>();

  /** Its bodies go into a group that all breeds share, so that they can be drawn in any order. */
  Breed(Model model, Group node) {
    this.node = node;
    this.model = model;
    Pose pose = Fitting.standing(model);
    Model still = Assembly.frozen(pose);
    original = new ModelView(still);
    bounds = pose.bounds();
    colours = Swatches.of(still);
  }

  @SuppressWarnings("ReferenceEquality") // An outfit keeps the object of a slot that is unchanged.
  boolean shows(@Nullable Model other) {
    return model == other;
  }

  void remove() {
    node.getChildren().removeAll(bodies);
  }

  double height() {
    return bounds.height();
  }

  /** What it bursts into, as 0xRRGGBB. Do not write. */
  int[] colours() {
    return colours;
  }

  Shell take() {
    Shell shell = spare.poll();
    if (shell == null) {
      ModelView view = original.copy();
      shell = new Shell(view, new Placement(view.node()));
      view.node().setVisible(false);
      bodies.add(view.node());
      node.getChildren().add(view.node());
    }
    return shell;
  }

  void giveBack(Shell shell) {
    shell.view().node().setVisible(false);
    setFlashing(shell, false);
    spare.push(shell);
  }

  void setFlashing(Shell shell, boolean on) {
    glare.set(shell.view(), on);
  }
}
