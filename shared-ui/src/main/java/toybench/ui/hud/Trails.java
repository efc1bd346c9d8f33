package toybench.ui.hud;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import toybench.engine.space.Vec3;
import toybench.ui.widget.Widgets;

/** Lies over a game, and shows where its hero would go, beside where it went before. */
public final class Trails {
  private final Trail predicted = new Trail();
  private final Trail recorded = new Trail();
  private final Pane layer = new Pane(Widgets.styled(recorded.node(), "before"), predicted.node());

  public Trails() {
    Rectangle clip = new Rectangle();
    clip.widthProperty().bind(layer.widthProperty());
    clip.heightProperty().bind(layer.heightProperty());
    layer.setClip(clip);
    layer.setMouseTransparent(true);
    layer.setMinSize(0, 0);
    layer.setVisible(false);
    layer.setId("trails");
    predicted.node().setId("predicted-trail");
    recorded.node().setId("recorded-trail");
  }

  /** It must cover just what the game's view does. */
  public Node node() {
    return layer;
  }

  /**
   * Call it after the view has drawn each frame, since the camera may have moved.
   *
   * @param next a place for each tick to come; empty for no trail
   * @param before the same ticks as they first went, which shows only if it differs
   */
  public void show(List<Vec3> next, List<Vec3> before, Function<Vec3, Optional<Point2D>> onScreen) {
    layer.setVisible(!next.isEmpty());
    if (!next.isEmpty()) {
      boolean same = before.size() <= next.size() && before.equals(next.subList(0, before.size()));
      predicted.show(next, onScreen);
      recorded.show(same ? List.of() : before, onScreen);
    }
  }
}
