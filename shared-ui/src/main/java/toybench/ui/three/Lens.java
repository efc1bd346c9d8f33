package toybench.ui.three;

import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Camera;
import javafx.scene.ParallelCamera;
import javafx.scene.PerspectiveCamera;
import javafx.scene.transform.Affine;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.space.Vec3;

/** A camera for a scene whose Y is up. It starts on +Z, looking at the origin. */
public final class Lens {
  private final Camera camera;
  private final Affine placement = new Affine();
  private final Vector3d eye = new Vector3d();
  private final Vector3d right = new Vector3d(1, 0, 0);
  private final Vector3d down = new Vector3d();
  private final Vector3d forward = new Vector3d(0, 0, -1);
  private final Vector3d offset = new Vector3d();
  private double fieldOfView;
  private double viewHeight = 10;
  private double pictureWidth = 1;
  private double pictureHeight = 1;

  /** Makes a perspective lens. */
  public Lens() {
    this(new PerspectiveCamera(true));
  }

  private Lens(Camera camera) {
    this.camera = camera;
    camera.getTransforms().add(placement);
    setFieldOfView(40);
    setClip(0.1, 1000);
    lookAt(0, 0, 10, 0, 0, 0);
  }

  /** Makes an orthographic lens for a {@link Viewport}. Zoom it with {@link #setViewHeight}. */
  public static Lens parallel() {
    return new Lens(new ParallelCamera());
  }

  public Camera camera() {
    return camera;
  }

  /** Where the camera is. The vector is reused. */
  public Vector3dc eye() {
    return eye;
  }

  /** The way across the screen, of length 1. The vector is reused. */
  public Vector3dc right() {
    return right;
  }

  /** The way down the screen, of length 1. The vector is reused. */
  public Vector3dc down() {
    return down;
  }

  /** The vertical field of view, in degrees. */
  public double fieldOfView() {
    return fieldOfView;
  }

  public void setFieldOfView(double degrees) {
    fieldOfView = degrees;
    if (camera instanceof PerspectiveCamera perspective) {
      perspective.setFieldOfView(degrees);
    }
  }

  /** Sets how many units a parallel lens sees from the top of the view to the bottom. */
  public void setViewHeight(double units) {
    viewHeight = units;
    place();
  }

  /** Sets the nearest and the farthest depth that is drawn. */
  public void setClip(double near, double far) {
    camera.setNearClip(near);
    camera.setFarClip(far);
    place();
  }

  /** Places the camera upright. Looking straight up or down, it keeps its last right-hand side. */
  public void lookAt(
      double eyeX, double eyeY, double eyeZ, double targetX, double targetY, double targetZ) {
    eye.set(eyeX, eyeY, eyeZ);
    if (offset.set(targetX, targetY, targetZ).sub(eye).lengthSquared() > 0) {
      offset.normalize(forward);
    }
    if (forward.cross(0, 1, 0, offset).lengthSquared() > 1e-18) {
      offset.normalize(right);
    }
    // A JavaFX camera looks along its own +Z, with +Y down the screen.
    forward.cross(right, down);
    place();
  }

  /**
   * Finds where a world point is drawn, in pixels from the view's top left corner.
   *
   * @return false, leaving {@code pixelOut} alone, if the point is not in front of the camera
   */
  public boolean project(
      double x, double y, double z, double width, double height, Vector2d pixelOut) {
    double depth = offset.set(x, y, z).sub(eye).dot(forward);
    if (depth < camera.getNearClip()) {
      return false;
    }
    double pixelsPerUnit =
        height
            / (camera instanceof ParallelCamera
                ? viewHeight
                : 2 * depth * Math.tan(Math.toRadians(fieldOfView) / 2));
    pixelOut.set(
        width / 2 + offset.dot(right) * pixelsPerUnit,
        height / 2 + offset.dot(down) * pixelsPerUnit);
    return true;
  }

  /** Where a place is on a picture of this size; empty behind the camera. */
  public Optional<Point2D> onPicture(Vec3 place, Bounds picture) {
    Vector2d pixel = new Vector2d();
    return project(place.x(), place.y(), place.z(), picture.getWidth(), picture.getHeight(), pixel)
        ? Optional.of(new Point2D(pixel.x, pixel.y))
        : Optional.empty();
  }

  /** Tells a parallel lens the size of the SubScene that it draws. */
  void setPicture(double width, double height) {
    pictureWidth = Math.max(1, width);
    pictureHeight = Math.max(1, height);
    place();
  }

  private void place() {
    double across = 1;
    double deep = 1;
    offset.set(eye);
    if (camera instanceof ParallelCamera) {
      // It sees a box of pixels from its top left corner, as deep as the picture's larger side and
      // centred on itself. Its own transform stretches that box over what the lens should see.
      across = viewHeight / pictureHeight;
      deep = (camera.getFarClip() - camera.getNearClip()) / Math.max(pictureWidth, pictureHeight);
      offset
          .fma(-across * pictureWidth / 2, right)
          .fma(-viewHeight / 2, down)
          .fma((camera.getNearClip() + camera.getFarClip()) / 2, forward);
    }
    placement.setToTransform(
        right.x * across,
        down.x * across,
        forward.x * deep,
        offset.x,
        right.y * across,
        down.y * across,
        forward.y * deep,
        offset.y,
        right.z * across,
        down.z * across,
        forward.z * deep,
        offset.z);
  }
}
