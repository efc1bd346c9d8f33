package toybench.ui.three;

import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.DirectionalLight;
import javafx.scene.Group;
import javafx.scene.paint.Color;

/**
 * A key, a fill opposite it and a sky light, over an ambient one. Those are the three lights that
 * JavaFX lets reach a mesh, so a scene should add no more.
 */
public final class LightRig extends Group {
  private static final Point3D DOWN = new Point3D(0, -1, 0);

  /**
   * Makes a rig in any colours.
   *
   * @param keyDirection the way the key's light travels, and so the way shadows fall: its Y is
   *     negative for a sun above the ground
   */
  public LightRig(Point3D keyDirection, Color ambient, Color key, Color fill, Color sky) {
    // The fill comes in level, so that it models the sides that the key leaves in shade.
    Point3D fillDirection = new Point3D(-keyDirection.getX(), 0, -keyDirection.getZ());
    getChildren()
        .addAll(
            new AmbientLight(ambient),
            directional(key, keyDirection),
            directional(fill, fillDirection),
            directional(sky, DOWN));
  }

  /** Afternoon sun. The best lit face shows about its own colour, and the worst half of it. */
  public static LightRig warm(Point3D keyDirection) {
    return new LightRig(
        keyDirection,
        Color.color(0.52, 0.49, 0.47),
        Color.color(0.46, 0.43, 0.36),
        Color.color(0.12, 0.17, 0.26),
        Color.color(0.08, 0.11, 0.15));
  }

  private static DirectionalLight directional(Color colour, Point3D direction) {
    DirectionalLight light = new DirectionalLight(colour);
    light.setDirection(direction.magnitude() > 0 ? direction.normalize() : DOWN);
    return light;
  }
}
