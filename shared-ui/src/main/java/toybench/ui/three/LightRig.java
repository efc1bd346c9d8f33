package toybench.ui.three;

import javafx.geometry.Point3D;
import javafx.scene.AmbientLight;
import javafx.scene.Group;
import javafx.scene.LightBase;
import javafx.scene.Node;
import javafx.scene.PointLight;
import javafx.scene.paint.Color;

/**
 * A key and a fill opposite it, over an ambient light. Each lamp costs time on every pixel, so the
 * light of the sky is in the fill. JavaFX lets only three lamps reach a mesh.
 */
public final class LightRig extends Group {
  private static final Point3D DOWN = new Point3D(0, -1, 0);
  private static final double FAR_AWAY = 100_000;
  private static final double FAINTEST = 1.0 / 255;

  /**
   * Makes a rig in any colours.
   *
   * @param keyDirection the way the key's light travels, and so the way shadows fall: its Y is
   *     negative for a sun above the ground
   */
  public LightRig(Point3D keyDirection, Color ambient, Color key, Color fill, Color sky) {
    // The fill models the sides that the key leaves in shade, and tilts as far as the sky is
    // bright.
    Point3D level = new Point3D(-keyDirection.getX(), 0, -keyDirection.getZ()).normalize();
    double sideways = level.magnitude() * fill.getBrightness();
    Point3D tilted = level.multiply(sideways).add(DOWN.multiply(sky.getBrightness()));
    double share =
        tilted.magnitude() / Math.max(FAINTEST, fill.getBrightness() + sky.getBrightness());
    Color both =
        Color.color(
            Math.min(1, share * (fill.getRed() + sky.getRed())),
            Math.min(1, share * (fill.getGreen() + sky.getGreen())),
            Math.min(1, share * (fill.getBlue() + sky.getBlue())));
    getChildren()
        .addAll(
            new AmbientLight(ambient), directional(key, keyDirection), directional(both, tilted));
  }

  /** Afternoon sun. The best lit face shows about its own colour, and the worst half of it. */
  public static LightRig warm(Point3D keyDirection) {
    return new LightRig(
        keyDirection,
        Color.color(0.57, 0.55, 0.53),
        Color.color(0.43, 0.40, 0.33),
        Color.color(0.14, 0.19, 0.27),
        Color.color(0.06, 0.09, 0.13));
  }

  /** The light on a matte face with a unit normal, as JavaFX would work it out. */
  Color on(Point3D normal) {
    Point3D sum = Point3D.ZERO;
    for (Node child : getChildren()) {
      if (child instanceof LightBase light && light.getScope().isEmpty()) {
        Point3D toward = light.localToParent(Point3D.ZERO).normalize();
        double share = light instanceof AmbientLight ? 1 : Math.max(0, toward.dotProduct(normal));
        Color colour = light.getColor();
        sum = sum.add(share * colour.getRed(), share * colour.getGreen(), share * colour.getBlue());
      }
    }
    return Color.color(Math.min(1, sum.getX()), Math.min(1, sum.getY()), Math.min(1, sum.getZ()));
  }

  /**
   * A DirectionalLight's strength follows the scale of each node it hits; a far lamp's does not.
   */
  private static PointLight directional(Color colour, Point3D direction) {
    Point3D place = (direction.magnitude() > 0 ? direction.normalize() : DOWN).multiply(-FAR_AWAY);
    PointLight light = new PointLight(colour);
    light.setTranslateX(place.getX());
    light.setTranslateY(place.getY());
    light.setTranslateZ(place.getZ());
    return light;
  }
}
