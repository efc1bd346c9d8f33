package toybench.games.ragdollvolleyball.view.world;

import java.util.List;
import javafx.geometry.Point3D;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import toybench.ui.three.LightRig;
import toybench.ui.three.Unlit;

/** The groups that the scene is drawn in, from the back. The flat ones take no light or depth. */
final class Layers {
  private final LightRig lights =
      new LightRig(
          new Point3D(0.5, -0.55, -0.67),
          Color.color(0.7, 0.68, 0.7),
          Color.color(0.44, 0.43, 0.37),
          Color.color(0.1, 0.16, 0.24),
          Color.color(0.05, 0.07, 0.09));
  private final Unlit unlit = new Unlit(lights);

  final Group backdrop = flat();
  final Group fittings = new Group();
  final Group sideWalls = flat();

  /** Shadows and other marks, behind the players. */
  final Group marks = flat();

  final Group outlines = flat();
  final Group solids = new Group();

  /** Unlit, but hidden by what is nearer. */
  final Group cords = unlit.group();

  final Group signals = flat();

  List<Node> nodes() {
    return List.of(lights, backdrop, fittings, sideWalls, marks, outlines, solids, cords, signals);
  }

  private Group flat() {
    Group group = unlit.group();
    group.setDepthTest(DepthTest.DISABLE);
    return group;
  }
}
