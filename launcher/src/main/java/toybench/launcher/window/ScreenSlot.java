package toybench.launcher.window;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** Where the launcher, a game or an editor shows, with the stylesheets that only it needs. */
final class ScreenSlot {
  private final StackPane node = new StackPane();
  private List<String> worn = List.of();

  ScreenSlot() {
    node.setMinSize(0, 0);
  }

  StackPane node() {
    return node;
  }

  /** The stylesheets go on the scene, so that they reach the screen's dialogs too. */
  void show(Node screen, List<String> stylesheets) {
    // A change of stylesheets restyles all that is in the scene, so it is made while this is empty.
    clear();
    if (!stylesheets.equals(worn)) {
      node.getScene().getStylesheets().removeAll(worn);
      node.getScene().getStylesheets().addAll(stylesheets);
      worn = stylesheets;
    }
    node.getChildren().add(screen);
  }

  void clear() {
    node.getChildren().clear();
  }
}
