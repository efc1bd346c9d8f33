package toybench.games.mousehouse.view.world.camera;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The view that a shot would like, were there no furniture. Angles are in degrees. */
final class Aim {
  /** The eye keeps this far above the floor. */
  static final double LOWEST = 0.6;

  static final double LEAST_PITCH = -10;
  static final double MOST_PITCH = 76;

  /**
   * Past {@link #MOST_PITCH} the view tips no further, and moves across until at this pitch the eye
   * is right over the mouse. From there no upright side can hide it, however it hugs a corner.
   */
  static final double OVERHEAD = 90;

  /** Past that it tips again, by these degrees, for a mouse that falls back under a shelf. */
  private static final double LAST_TIP = 12;

  /** It can go a little farther, and to either side, with the mouse still in the picture. */
  static final double FARTHEST_OVER = OVERHEAD + LAST_TIP + 5;

  static final double FARTHEST_ASIDE = 10;

  /** The middle of the mouse, which an overhead eye is placed by. */
  final Vector3d mouse = new Vector3d();

  /** What is in the middle of the picture. */
  final Vector3d focus = new Vector3d();

  /** The way that it looks, from +Z toward +X. */
  double yaw;

  /** How far it looks down. */
  double pitch;

  /** From the focus back to the eye. */
  double length;

  /** Vertical. */
  double fieldOfView;

  private final Vector3d scratch = new Vector3d();

  /** The shorter turn from one heading to another. */
  static double turn(double from, double to) {
    return Math.IEEEremainder(to - from, 360);
  }

  /** The heading of a level direction. */
  static double heading(double x, double z) {
    return Math.toDegrees(Math.atan2(x, z));
  }

  /** Where the eye would be at other angles. */
  Vector3d eye(double atYaw, double atPitch, Vector3d out) {
    return eye(atYaw, atPitch, 0, out);
  }

  /** The same, some degrees to the side. That counts only so far as it has moved overhead. */
  Vector3d eye(double atYaw, double atPitch, double aside, Vector3d out) {
    orbit(atYaw, Math.min(atPitch, MOST_PITCH), out);
    if (atPitch <= MOST_PITCH) {
      return out;
    }
    double past = Math.max(0, atPitch - OVERHEAD);
    scratch
        .set(Math.tan(Math.toRadians(aside)), 1, Math.tan(Math.toRadians(past)))
        .mul(out.y - mouse.y)
        .rotateY(Math.toRadians(atYaw))
        .add(mouse);
    return out.lerp(scratch, Math.min(1, (atPitch - MOST_PITCH) / (OVERHEAD - MOST_PITCH)));
  }

  /** What an eye at those angles looks at: the focus, moved across as far as the eye has. */
  Vector3d target(double atYaw, double atPitch, Vector3dc eye, Vector3d out) {
    double tipped = Math.min(atPitch, MOST_PITCH) + Math.clamp(atPitch - OVERHEAD, 0, LAST_TIP);
    return out.set(eye).sub(orbit(atYaw, tipped, scratch)).add(focus);
  }

  private Vector3d orbit(double atYaw, double atPitch, Vector3d out) {
    double level = length * Math.cos(Math.toRadians(atPitch));
    return out.set(
        focus.x - level * Math.sin(Math.toRadians(atYaw)),
        Math.max(LOWEST, focus.y + length * Math.sin(Math.toRadians(atPitch))),
        focus.z - level * Math.cos(Math.toRadians(atYaw)));
  }
}
