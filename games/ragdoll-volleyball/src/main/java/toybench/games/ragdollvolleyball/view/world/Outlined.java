package toybench.games.ragdollvolleyball.view.world;

import javafx.scene.Node;
import org.joml.Matrix4f;
import toybench.ui.three.Placement;

/** A solid with an ink outline, which sets it off from the gym. */
final class Outlined {
  private final Placement solid;
  private final Placement ink;

  Outlined(Node part, Node outline, Layers layers) {
    solid = new Placement(part);
    ink = new Placement(outline);
    layers.solids.getChildren().add(part);
    layers.outlines.getChildren().add(outline);
  }

  Outlined(Parts parts, String joint, Layers layers) {
    this(parts.part(joint), parts.outline(joint), layers);
  }

  /** Change it, then call {@link #apply}. */
  Matrix4f matrix() {
    return solid.matrix();
  }

  void apply() {
    ink.matrix().set(solid.matrix());
    solid.apply();
    ink.apply();
  }
}
