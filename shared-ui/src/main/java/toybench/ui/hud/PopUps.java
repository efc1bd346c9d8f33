package toybench.ui.hud;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.CacheHint;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;
import org.joml.Vector2d;
import org.joml.Vector3d;
import toybench.ui.widget.Widgets;

/** Texts that rise from places in the world, such as points scored. The oldest makes way. */
public final class PopUps {
  private static final int MOST = 24;
  private static final double LIFE_SECONDS = 1.0;
  private static final double RISE_PIXELS = 46;

  /** Finds where a point of the world is on screen, and says whether it is. */
  @FunctionalInterface
  public interface Projection {
    boolean project(double x, double y, double z, Vector2d pixelOut);
  }

  private static final class PopUp {
    private final Text text = new Text();
    private final Vector3d place = new Vector3d();
    private double age = LIFE_SECONDS;
  }

  private final Pane layer = new Pane();
  private final List<PopUp> pool = Stream.generate(PopUp::new).limit(MOST).toList();
  private final Projection projection;
  private final Vector2d pixel = new Vector2d();
  private int next;

  public PopUps(Projection projection) {
    this.projection = projection;
    layer.setMouseTransparent(true);
    for (PopUp popUp : pool) {
      popUp.text.setManaged(false);
      popUp.text.setVisible(false);
      // Its outline is an effect, which would otherwise be worked out again in every frame.
      Widgets.cached(popUp.text);
      popUp.text.setCacheHint(CacheHint.SCALE);
      layer.getChildren().add(popUp.text);
    }
  }

  public Node node() {
    return layer;
  }

  public void add(String text, String styleClass, double x, double y, double z) {
    PopUp popUp = pool.get(next);
    next = (next + 1) % MOST;
    popUp.text.setText(text);
    if (!popUp.text.getStyleClass().contains(styleClass)) {
      popUp.text.getStyleClass().setAll("pop-up", styleClass);
      popUp.text.applyCss();
    }
    popUp.place.set(x, y, z);
    popUp.age = 0;
  }

  public void clear() {
    pool.forEach(popUp -> popUp.age = LIFE_SECONDS);
  }

  public void advance(double seconds, boolean reducedMotion) {
    for (PopUp popUp : pool) {
      popUp.age += seconds;
      Text text = popUp.text;
      Vector3d place = popUp.place;
      text.setVisible(
          popUp.age < LIFE_SECONDS && projection.project(place.x, place.y, place.z, pixel));
      if (text.isVisible()) {
        double left = 1 - popUp.age / LIFE_SECONDS;
        double moving = reducedMotion ? 0 : 1;
        text.setTranslateX(pixel.x - text.getLayoutBounds().getWidth() / 2);
        text.setTranslateY(pixel.y - moving * RISE_PIXELS * (1 - left * left * left));
        text.setScaleX(1 + moving * 0.5 * Math.pow(left, 12));
        text.setScaleY(text.getScaleX());
        text.setOpacity(Math.min(1, left * 4));
      }
    }
  }
}
