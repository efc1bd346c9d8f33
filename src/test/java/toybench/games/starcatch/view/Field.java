package toybench.games.starcatch.view;

import javafx.geometry.Point2D;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import toybench.games.starcatch.rules.Sky;
import toybench.ui.widget.Widgets;

/** The star and the basket, spread over the window. */
final class Field {
  /** The share of the height that is above the ground. */
  private static final double HORIZON = 0.8;

  private final Circle star = Widgets.styled(new Circle(12), "star");
  private final Line basket = Widgets.styled(new Line(), "basket");
  private final Pane node = Widgets.styled(new Pane(star, basket), "field");

  Pane node() {
    return node;
  }

  Point2D onScreen(double x, double y) {
    return new Point2D(
        x / Sky.WIDTH * node.getWidth(), y / Sky.HEIGHT * HORIZON * node.getHeight());
  }

  void draw(Sky sky) {
    Point2D falling = onScreen(sky.star().x(), sky.star().y());
    star.setCenterX(falling.getX());
    star.setCenterY(falling.getY());
    double reach = sky.tuning().basket().width() / 2;
    Point2D left = onScreen(sky.basket() - reach, Sky.HEIGHT);
    basket.setStartX(left.getX());
    basket.setEndX(onScreen(sky.basket() + reach, Sky.HEIGHT).getX());
    basket.setTranslateY(left.getY());
  }
}
