package toybench.ui.game;

import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import toybench.ui.image.Offscreen;
import toybench.ui.widget.Widgets;

/** A game's world, and over it one screen at a time: the title, the HUD or the result. */
public final class Screens {
  private final GameHost host;
  private final StackPane front = new StackPane();
  private final StackPane root;

  public Screens(GameHost host, Node world, String styleClass) {
    this.host = host;
    front.setMinSize(0, 0);
    root = Widgets.styled(new StackPane(world, front), styleClass);
    root.setMinSize(0, 0);
  }

  /** Its first child is the world. */
  public StackPane node() {
    return root;
  }

  /** Replaces the screen with one of these layers, the last on top. */
  public void show(Node... layers) {
    front.getChildren().setAll(layers);
  }

  /** Replaces the screen with a menu, and offers it the focus. */
  public void showMenu(Node menu) {
    show(menu);
    host.offerFocus(menu);
  }

  /** Saves a picture of the world under a poster, which stands in for the screen. */
  public void savePicture(Node poster) {
    // Only made clear, so that a menu keeps the focus.
    front.setOpacity(0);
    root.getChildren().add(poster);
    Offscreen.layOut(root.getScene());
    Image picture = root.snapshot(null, null);
    root.getChildren().removeLast();
    front.setOpacity(1);
    host.sharing().savePicture(picture);
  }
}
