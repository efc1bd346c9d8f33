package toybench.games.oddarms.view.world;

import java.util.List;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.transform.Scale;
import org.joml.Vector3dc;
import toybench.ui.three.Unlit;

/** The order in which the world is drawn, which JavaFX leaves to us. */
final class Layers {
  /** In a fight, the hero and its weapons are drawn at this share of their distance. */
  private static final double NEARER = 0.84;

  private final Group root = new Group();
  private final Group action = new Group();
  private final Group foreground = new Group();
  private final Group glowing = new Group();
  private final Group onTop;
  private final Scale towardEye = new Scale();

  Layers(Lamplight lights, Scenery scenery, Brushes brushes) {
    Unlit unlit = new Unlit(lights.rig());
    // The mat comes first, so that the wood under it fails the depth test and is never shaded.
    Group ground = unlit.group(Mat.node(), scenery.wood());
    Group marks = unlit.group(scenery.shade(), brushes.shadows().node(), brushes.ground().node());
    marks.setDepthTest(DepthTest.DISABLE);
    Group over =
        unlit.group(brushes.over().node(), glowing, brushes.air().node(), brushes.vital().node());
    over.setDepthTest(DepthTest.DISABLE);
    onTop = unlit.group();
    onTop.setDepthTest(DepthTest.DISABLE);
    lights.brighten(foreground);
    foreground.getTransforms().add(towardEye);
    root.getChildren()
        .addAll(
            lights.node(),
            ground,
            marks,
            // Drawn at every quality: the frame marks the bounds, and enemies climb over the props.
            scenery.standing(),
            unlit.group(Pegboard.node()),
            action,
            unlit.group(brushes.gems().node()),
            over,
            foreground,
            onTop);
  }

  Node node() {
    return root;
  }

  /** Lit things that stand on the mat. */
  List<Node> action() {
    return action.getChildren();
  }

  /** Lit things that no enemy may hide. */
  List<Node> foreground() {
    return foreground.getChildren();
  }

  /** Unlit marks in front of the enemies, but behind the hero. */
  List<Node> glowing() {
    return glowing.getChildren();
  }

  /** Unlit marks that lie over everything. */
  List<Node> onTop() {
    return onTop.getChildren();
  }

  /** Shrinks the foreground toward the eye: it looks the same, but wins the depth test. */
  void bringForward(Vector3dc eye) {
    towardEye.setPivotX(eye.x());
    towardEye.setPivotY(eye.y());
    towardEye.setPivotZ(eye.z());
    towardEye.setX(NEARER);
    towardEye.setY(NEARER);
    towardEye.setZ(NEARER);
  }
}
