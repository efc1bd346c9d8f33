package toybench.editors.scene.view;

import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import toybench.engine.model.Model;
import toybench.engine.scene.Placing;
import toybench.ui.three.ModelView;
import toybench.ui.three.Placement;

/** A see-through model: what a click would place, or the player on a proof's route. */
final class Phantom {
  private static final double OPACITY = 0.75;

  private final Group node = new Group();
  private final Placement placement = new Placement(node);
  private Optional<Model> model = Optional.empty();

  Phantom(String id) {
    node.setId(id);
    hide();
  }

  Node node() {
    return node;
  }

  void show(Model next, Placing placing) {
    if (!model.equals(Optional.of(next))) {
      model = Optional.of(next);
      ModelView view = new ModelView(next);
      view.setOpacity(OPACITY);
      node.getChildren().setAll(view.node());
    }
    Figures.stand(placement, placing);
    node.setVisible(true);
  }

  void hide() {
    node.setVisible(false);
  }
}
