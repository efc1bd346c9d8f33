package toybench.ui.fx;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;

/**
 * How much effort goes into a picture. A scene has one, which everything drawn in it follows.
 *
 * @param resolution the most physical pixels that 3D takes for each logical one, along a side
 * @param detailed whether what only decorates a scene is drawn
 * @param particles the share of them that is shown
 */
public record Quality(double resolution, boolean antialiased, boolean detailed, double particles) {
  public static final Quality HIGH = new Quality(1.65, true, true, 1);
  public static final Quality MEDIUM = new Quality(1, false, true, 0.7);
  public static final Quality LOW = new Quality(0.6, false, false, 0.35);

  private record Setting(ObjectProperty<Quality> quality) {}

  /** A scene's quality, which is high until it is set. */
  public static ObjectProperty<Quality> of(Scene scene) {
    Object setting =
        scene
            .getProperties()
            .computeIfAbsent(Setting.class, _ -> new Setting(new SimpleObjectProperty<>(HIGH)));
    return ((Setting) setting).quality();
  }

  /** The quality of whichever scene a node is in. */
  public static ObservableValue<Quality> around(Node node) {
    return node.sceneProperty().flatMap(Quality::of).orElse(HIGH);
  }

  /** Hides a node whenever its scene goes without detail. Nothing else may then hide or show it. */
  public static <N extends Node> N asDetail(N node) {
    node.visibleProperty().bind(around(node).map(Quality::detailed));
    return node;
  }

  public Quality withoutAntialiasing() {
    return new Quality(resolution, false, detailed, particles);
  }
}
