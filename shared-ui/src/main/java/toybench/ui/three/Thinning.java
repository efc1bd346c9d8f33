package toybench.ui.three;

import javafx.scene.Node;
import javafx.scene.Scene;
import toybench.ui.fx.Quality;

/** Lets through the share of particles that a scene's {@link Quality} allows, evenly spread. */
final class Thinning {
  private double share = 1;
  private double credit;

  /** Takes its share from the scene that a node is in. */
  void follow(Node node) {
    Scene scene = node.getScene();
    share = scene == null ? 1 : Quality.of(scene).get().particles();
  }

  boolean letsThrough() {
    credit += share;
    if (credit < 1) {
      return false;
    }
    credit--;
    return true;
  }
}
