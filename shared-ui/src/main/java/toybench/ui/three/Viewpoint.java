package toybench.ui.three;

import org.joml.Vector3d;

/** Where a camera is, what it looks at and how wide it sees. Mutable, to be reused each frame. */
public final class Viewpoint {
  private final Vector3d eye = new Vector3d(0, 0, 10);
  private final Vector3d target = new Vector3d();
  private double fieldOfView = 40;

  public Vector3d eye() {
    return eye;
  }

  public Vector3d target() {
    return target;
  }

  /** Vertical, in degrees. */
  public double fieldOfView() {
    return fieldOfView;
  }

  public void setFieldOfView(double degrees) {
    fieldOfView = degrees;
  }

  public void set(Viewpoint other) {
    eye.set(other.eye);
    target.set(other.target);
    fieldOfView = other.fieldOfView;
  }

  /** Goes a share of the way, from 0 to 1, to another viewpoint. */
  public void approach(Viewpoint other, double share) {
    eye.lerp(other.eye, share);
    target.lerp(other.target, share);
    fieldOfView += (other.fieldOfView - fieldOfView) * share;
  }
}
