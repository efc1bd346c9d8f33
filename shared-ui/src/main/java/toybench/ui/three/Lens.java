package toybench.ui.three;

import javafx.scene.PerspectiveCamera;
import javafx.scene.transform.Affine;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A perspective camera for a scene whose Y is up. It starts on +Z, looking at the origin. */
public final class Lens {
  private final PerspectiveCamera camera = new PerspectiveCamera(true);
  private final Affine placement = new Affine();
  private final Vector3d eye = new Vector3d();
  private final Vector3d right = new Vector3d(1, 0, 0);
  private final Vector3d down = new Vector3d();
  private final Vector3d forward = new Vector3d(0, 0, -1);
  private final Vector3d offset = new Vector3d();

  public Lens() {
    camera.getTransforms().add(placement);
    setFieldOfView(40);
    setClip(0.1, 1000);
    lookAt(0, 0, 10, 0, 0, 0);
  }

  public PerspectiveCamera camera() {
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
    return camera.getFieldOfView();
  }

  public void setFieldOfView(double degrees) {
    camera.setFieldOfView(degrees);
  }

  /** Sets the nearest and the farthest depth that is drawn. */
  public void setClip(double near, double far) {
    camera.setNearClip(near);
    camera.setFarClip(far);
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
    placement.setToTransform(
        right.x, down.x, forward.x, eyeX, right.y, down.y, forward.y, eyeY, right.z, down.z,
        forward.z, eyeZ);
  }

  /**
   * Finds where a world point is drawn, in pixels from the view's top left corner.
   *
   * @return false, leaving {@code pixelOut} alone, if the point is not in front of the camera
   */
  public boolean project(
      double x, double y, double z, double viewWidth, double viewHeight, Vector2d pixelOut) {
    double depth = offset.set(x, y, z).sub(eye).dot(forward);
    if (depth < camera.getNearClip()) {
      return false;
    }
    double pixelsPerUnit = viewHeight / (2 * depth * Math.tan(Math.toRadians(fieldOfView()) / 2));
    pixelOut.set(
        viewWidth / 2 + offset.dot(right) * pixelsPerUnit,
        viewHeight / 2 + offset.dot(down) * pixelsPerUnit);
    return true;
  }
}
