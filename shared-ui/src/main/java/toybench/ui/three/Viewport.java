package toybench.ui.three;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.SceneAntialiasing;
import javafx.scene.SubScene;
import javafx.scene.effect.PerspectiveTransform;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.joml.Vector2d;
import toybench.ui.fx.Quality;

/** A resizable window on a 3D scene, drawn as its scene's {@link Quality} says. */
public final class Viewport extends Region {

  private final Group world = new Group();
  private final Lens lens;
  private final Color background;
  private final ObservableValue<Number> displayScale =
      sceneProperty()
          .flatMap(Scene::windowProperty)
          .flatMap(Window::renderScaleXProperty)
          .orElse(1);
  private final ObservableValue<Quality> quality = Quality.around(this);
  private SubScene picture;
  private boolean antialiased = true;

  /** Makes a viewport with a perspective lens. */
  public Viewport(Color background) {
    this(background, new Lens());
  }

  public Viewport(Color background, Lens lens) {
    this.lens = lens;
    this.background = background;
    picture = newPicture(true);
    getChildren().add(picture);
    setMinSize(0, 0);
    setPrefSize(640, 360);
    world.setMouseTransparent(true);
    displayScale.subscribe(_ -> requestLayout());
    quality.subscribe(_ -> requestLayout());
  }

  /** The root of the scene. Its children are drawn in order. */
  public Group world() {
    return world;
  }

  public Lens lens() {
    return lens;
  }

  /** As {@link Lens#project}, in this region's coordinates. */
  public boolean project(double x, double y, double z, Vector2d pixelOut) {
    return lens.project(x, y, z, getWidth(), getHeight(), pixelOut);
  }

  @Override
  protected void layoutChildren() {
    setAntialiased(quality.getValue().antialiased());
    double resolution = quality.getValue().resolution();
    double width = getWidth();
    double height = getHeight();
    boolean capped = displayScale.getValue().doubleValue() > resolution;
    picture.setWidth(capped ? Math.ceil(width * resolution) : width);
    picture.setHeight(capped ? Math.ceil(height * resolution) : height);
    lens.setPicture(picture.getWidth(), picture.getHeight());
    // A SubScene draws at the scale of its transform, so scaling one saves nothing. This effect
    // has its input drawn at one pixel a unit, and then stretches that over the region.
    picture.setEffect(
        capped ? new PerspectiveTransform(0, 0, width, 0, width, height, 0, height) : null);
  }

  private void setAntialiased(boolean smooth) {
    if (smooth != antialiased) {
      antialiased = smooth;
      // A SubScene cannot change this, and its root and camera may belong to only one.
      picture.setRoot(new Group());
      picture.setCamera(null);
      picture = newPicture(smooth);
      getChildren().setAll(picture);
    }
  }

  private SubScene newPicture(boolean smooth) {
    SubScene made = new SubScene(world, 1, 1, true, antialiasing(smooth));
    made.setFill(background);
    made.setCamera(lens.camera());
    made.setManaged(false);
    made.setMouseTransparent(true);
    return made;
  }

  private static SceneAntialiasing antialiasing(boolean smooth) {
    return smooth && Platform.isSupported(ConditionalFeature.SCENE3D)
        ? SceneAntialiasing.BALANCED
        : SceneAntialiasing.DISABLED;
  }
}
