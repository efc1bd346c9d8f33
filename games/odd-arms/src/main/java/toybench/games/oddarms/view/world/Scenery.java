package toybench.games.oddarms.view.world;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Group;
import javafx.scene.Node;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.Bounds;
import toybench.engine.model.Geometry;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.games.oddarms.rules.spec.PropSpec;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Outfit;
import toybench.ui.three.Assembly;
import toybench.ui.three.Copies;
import toybench.ui.three.Easing;

/** The props at their places, with their shadows and the glow of the lamp's bulb. */
final class Scenery {
  private static final String LAMP = "lamp";

  private final Group wood = new Group();
  private final Group standing = new Group();
  private final Shade shade = new Shade();
  private final Terrain terrain = new Terrain();
  private final Map<String, Prop> props = new HashMap<>();
  private final List<Prop> shown = new ArrayList<>();
  private final List<Vector3f> bulbs = new ArrayList<>();
  private boolean stale = true;
  private boolean justMoved;

  private static final class Prop {
    final Copies copies = new Copies();
    List<PropSpec.Place> places = List.of();
    @Nullable Model model;

    /** What lies wholly below the mat is ground: it takes shadows, and casts none. */
    boolean ground() {
      return places.stream()
          .allMatch(place -> place.y() + place.scale() * copies.bounds().maxY() <= 0);
    }
  }

  /** For an unlit group. */
  Node wood() {
    return wood;
  }

  Node shade() {
    return shade.node();
  }

  Node standing() {
    return standing;
  }

  Terrain terrain() {
    return terrain;
  }

  void arrange(Map<String, PropSpec> specs, Outfit outfit) {
    boolean remodelled = props.keySet().retainAll(specs.keySet());
    boolean moved = false;
    for (Map.Entry<String, PropSpec> entry : specs.entrySet()) {
      Prop prop = props.computeIfAbsent(entry.getKey(), _ -> new Prop());
      prop.model = outfit.models().get(Slot.prop(entry.getKey()));
      remodelled |= prop.copies.setModel(prop.model);
      moved |= !prop.places.equals(entry.getValue().places());
      prop.places = entry.getValue().places();
    }
    if (remodelled || moved) {
      wood.getChildren().clear();
      standing.getChildren().clear();
      shown.clear();
      specs.keySet().stream().map(props::get).forEach(this::add);
      stale = true;
      justMoved = !remodelled;
    }
  }

  /** The bulb's halo is small in a fight, where it would veil enemies, and full at a glow of 1. */
  void draw(Sight sight, Brushes brushes, double glow) {
    // While a slider drags a prop, its shadow waits.
    if (stale && !justMoved) {
      bake();
      stale = false;
    }
    justMoved = false;
    for (int i = 0; i < shown.size(); i++) {
      place(shown.get(i), sight);
    }
    double halo = Easing.mix(6.5, 11, glow);
    for (int i = 0; i < bulbs.size(); i++) {
      Vector3f bulb = bulbs.get(i);
      if (sight.sees(bulb.x, bulb.y, bulb.z, halo)) {
        brushes.air().upright(Stamp.LAMP_GLOW.cell(), bulb.x, bulb.y, bulb.z, halo, 0);
        brushes.air().upright(Stamp.LAMP_GLOW.cell(), bulb.x, bulb.y, bulb.z, halo / 3, 0);
      }
    }
  }

  private void add(Prop prop) {
    if (prop.model != null) {
      shown.add(prop);
      (prop.ground() ? wood : standing).getChildren().add(prop.copies.node());
    }
  }

  private static void place(Prop prop, Sight sight) {
    Bounds box = prop.copies.bounds();
    double radius = Vector3d.length(box.width(), box.height(), box.depth()) / 2;
    for (int i = 0; i < prop.places.size(); i++) {
      PropSpec.Place at = prop.places.get(i);
      if (sight.sees(at.x(), at.y() + at.scale() * box.height() / 2, at.z(), at.scale() * radius)) {
        pose(prop.copies.place(0, 0, 0, 0), at);
      }
    }
    prop.copies.finish();
  }

  private static Matrix4f pose(Matrix4f matrix, PropSpec.Place at) {
    return matrix
        .translation((float) at.x(), (float) at.y(), (float) at.z())
        .rotateY((float) Math.toRadians(at.turn()))
        .scale((float) at.scale());
  }

  private void bake() {
    List<Geometry> parts = new ArrayList<>();
    bulbs.clear();
    for (Prop prop : shown) {
      if (prop.model != null && !prop.ground()) {
        Model still = Assembly.frozen(new Pose(prop.model));
        for (PropSpec.Place at : prop.places) {
          Model placed =
              Assembly.frozen(
                  new Pose(new Assembly().add(still, pose(new Matrix4f(), at)).model()));
          placed.parts().forEach(part -> parts.add(part.geometry()));
          if (prop.equals(props.get(LAMP))) {
            Swatches.whiteSpot(placed).ifPresent(bulbs::add);
          }
        }
      }
    }
    shade.bake(parts);
    terrain.survey(parts);
  }
}
