package toybench.games.ragdollvolleyball.view.world;

import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Polygon;
import javafx.scene.transform.Scale;
import toybench.engine.model.kit.Timing;
import toybench.games.ragdollvolleyball.rules.Ball;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** An arrow at the top of the view, with the ball's height, while the ball is out of sight. */
final class HighBall {
  private static final double WIDTH = 64;

  /** Over this many pixels beside the scoreboard, it slides down to pass under it. */
  private static final double SLIDE = 70;

  private final Words words;
  private final Label height = Widgets.label("high-ball-height");
  private final Scale zoom = new Scale();
  private final Group node;
  private Bounds board = new BoundingBox(0, 0, 0, 0);
  private long tenths;

  HighBall(Words words) {
    this.words = words;
    Polygon arrow = new Polygon(0, 2, 14, 20, -14, 20);
    arrow.getStyleClass().add("high-ball-arrow");
    height.setMinWidth(WIDTH);
    height.relocate(-WIDTH / 2, 20);
    node = new Group(arrow, height);
    node.setId("high-ball");
    node.getTransforms().add(zoom);
    node.setManaged(false);
    node.setMouseTransparent(true);
    node.setVisible(false);
  }

  Node node() {
    return node;
  }

  void passUnder(Bounds scoreboard) {
    board = scoreboard;
  }

  void draw(Ball ball, boolean wanted, Sight sight, double blend) {
    double y = ball.piece().y(blend);
    node.setVisible(wanted && y > sight.top());
    if (!node.isVisible()) {
      return;
    }
    if (tenths != Math.round(10 * y)) {
      tenths = Math.round(10 * y);
      height.setText(words.get("hud.height", tenths / 10.0));
    }
    double x = sight.toScreen(ball.piece().x(blend), y).x();
    double scale = Math.max(1, sight.height() / 560);
    double beside = Math.max(board.getMinX() - x, x - board.getMaxX()) - scale * WIDTH / 2;
    zoom.setX(scale);
    zoom.setY(scale);
    node.setTranslateX(x);
    node.setTranslateY(4 + (1 - Timing.ease(beside, 0, SLIDE)) * board.getMaxY());
  }
}
