package toybench.ui.fx;

import javafx.scene.Node;

/** Marks a node that must keep the quality that it has, whatever its view asks of it. */
public final class FixedQuality {
  private FixedQuality() {}

  public static void hold(Node node) {
    node.getProperties().put(FixedQuality.class, true);
  }

  public static boolean isHeld(Node node) {
    return node.hasProperties() && node.getProperties().containsKey(FixedQuality.class);
  }
}
