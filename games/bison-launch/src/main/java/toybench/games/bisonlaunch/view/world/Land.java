package toybench.games.bisonlaunch.view.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Rotate;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Model;
import toybench.engine.sim.Dice;
import toybench.ui.fx.Quality;
import toybench.ui.three.Copies;
import toybench.ui.three.Unlit;

/** All that lies behind and in front of the track. It is laid out square to the screen. */
final class Land {
  /** Nothing is further behind the track. */
  static final double DEPTH = 300;

  private final Director view;
  private final Highway highway;
  private final Copies sun = new Copies();
  private final List<Layer> layers = new ArrayList<>();
  private final Group node = new Group();
  private @Nullable Climate climate;

  Land(Director view, Unlit unlit) {
    this.view = view;
    highway = new Highway(view, -DEPTH);
    sun.setModel(Skyline.sun());
    Group solid = new Group();
    Group flat = unlit.group();
    double horizon = Highway.HORIZON;
    // Nearest first, so that what is hidden is never painted.
    add(solid, new Layer.Plan(1.6, -3.9, 0.35, 10, 0.75, 0), 90, 6, Roadside::near);
    add(flat, new Layer.Plan(1.2, -1.9, 0.5, 12, 1, 0), 60, 3, Skyline::sprinkles);
    // A layer's depth is also its seed. This one puts no sign behind the launch gauge.
    add(solid, new Layer.Plan(0.85, 0.3, 0, 60, 0.7, 0.12), -16, 4, Roadside::sign);
    add(solid, new Layer.Plan(0.7, 0.7, 0.3, 8, 0.7, 0.22), -42, 10, Roadside::any);
    add(detailOf(solid), new Layer.Plan(0.45, 1.5, 0.5, 5.5, 0.6, 0.34), -70, 6, Roadside::distant);
    add(flat, new Layer.Plan(0.24, 2.5, 0.2, 15, 0.7, 0.28), -98, 6, Skyline::mesa);
    add(flat, new Layer.Plan(0.11, horizon - 0.3, 0, 11, 0.8, 0.36), -126, 7, Skyline::mountain);
    add(
        detailOf(flat),
        new Layer.Plan(0.05, horizon - 0.05, 0, 7, 0.9, 0.72),
        -154,
        6,
        Skyline::mountain);
    add(flat, new Layer.Plan(0.075, 11, 6.5, 10, 0.8, 0.12), -182, 6, Skyline::cloud);
    flat.getChildren().addAll(sun.node(), highway.node());
    node.getChildren().addAll(solid, flat);
    node.getTransforms().add(new Rotate(-Math.toDegrees(Director.TILT), Rotate.X_AXIS));
  }

  Node node() {
    return node;
  }

  void draw() {
    Climate now = Climate.at(view.origin());
    if (!now.equals(climate)) {
      climate = now;
      highway.paint(now);
      layers.forEach(layer -> layer.paint(now));
    }
    for (Layer layer : layers) {
      layer.draw(view);
    }
    double zoom = view.zoom() / Layer.USUAL_ZOOM;
    sun.place(view.left() + 0.7 * view.width(), Highway.EDGE + 9.6 * zoom, 30 - DEPTH, 0)
        .scale((float) zoom);
    sun.finish();
    highway.draw();
  }

  private static Group detailOf(Group parent) {
    Group detail = Quality.asDetail(new Group());
    parent.getChildren().add(detail);
    return detail;
  }

  private void add(Group group, Layer.Plan plan, double z, int kinds, Function<Dice, Model> maker) {
    Layer layer = new Layer(plan, z, kinds, maker);
    layers.add(layer);
    group.getChildren().add(layer.node());
  }
}
