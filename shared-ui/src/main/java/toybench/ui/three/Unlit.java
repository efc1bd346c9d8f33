package toybench.ui.three;

import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.paint.Color;

/** Groups whose meshes show their own colours, whatever the lights. They are quicker to fill. */
public final class Unlit {
  private final LightRig rig;
  private final AmbientLight white = new AmbientLight(Color.WHITE);

  /** Adds a light of its own to the rig, which reaches only the groups made here. */
  public Unlit(LightRig rig) {
    this.rig = rig;
    // A light with an empty scope reaches everything.
    white.getScope().add(white);
    rig.getChildren().add(white);
  }

  /** Makes a group, which the rig remembers: make it once, and change its children. */
  public Group group(Node... children) {
    Group group = new Group(children);
    for (Node child : rig.getChildren()) {
      if (child instanceof LightBase light) {
        (light.equals(white) ? light.getScope() : light.getExclusionScope()).add(group);
      }
    }
    return group;
  }
}
