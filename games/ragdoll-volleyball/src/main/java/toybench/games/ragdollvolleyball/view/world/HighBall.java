package toybench.games.ragdollvolleyball.view.world;

import java.util.Locale;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.shape.Polygon;
import javafx.scene.transform.Scale;
import toybench.engine.model.kit.Timing;
import toybench.games.ragdollvolleyball.rules.Ball;
import toybench.ui.three.Rgb;

/** An arrow at the top of the view, with the ball's height, while the ball is out of sight. */
final class HighBall {
  private static final double WIDTH = 64;

  /** The scoreboard is within these shares of the view's height, each way from the top centre. */
  private static final double BOARD_REACH = 0.42;

  private static final double BOARD_DEPTH = 0.21;

  private final Label height = new Label();
  private final Scale zoom = new Scale();
  private final Group node;
  private long tenths;

  HighBall() {
    Polygon arrow = new Polygon(0, 2, 14, 20, -14, 20);
    arrow.setFill(Rgb.colour(Paint.YELLOW));
    arrow.setStroke(Rgb.colour(Paint.INK));
    arrow.setStrokeWidth(2.5);
    height.setStyle(
        "-fx-font-size: 14px; -fx-font-weight: bold; -fx-text-fill: white; -fx-padding: 2 0;"
            + " -fx-background-radius: 12; -fx-background-color: #%06X;".formatted(Paint.INK));
    height.setAlignment(Pos.CENTER);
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

  void draw(Ball ball, boolean wanted, Sight sight, double blend) {
    double y = ball.piece().y(blend);
    node.setVisible(wanted && y > sight.top());
    if (!node.isVisible()) {
      return;
    }
    if (tenths != Math.round(10 * y)) {
      tenths = Math.round(10 * y);
      height.setText(String.format(Locale.ROOT, "%.1f m", tenths / 10.0));
    }
    double x = sight.toScreen(ball.piece().x(blend), y).x();
    double out = Math.abs(x - sight.width() / 2) / sight.height();
    double underBoard = 1 - Timing.ease(out, BOARD_REACH, BOARD_REACH + 0.1);
    double scale = Math.max(1, sight.height() / 560);
    zoom.setX(scale);
    zoom.setY(scale);
    node.setTranslateX(x);
    node.setTranslateY(4 + underBoard * BOARD_DEPTH * sight.height());
  }
}
