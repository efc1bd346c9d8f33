package toybench.games.mousehouse.view.world.camera;

import org.joml.Vector3d;

/** The view that a shot would like, were there no furniture. Angles are in degrees. */
final class Aim {
  /** The eye keeps this far above the floor. */
  static final double LOWEST = 0.6;

  static final double LEAST_PITCH = -10;
  static final double MOST_PITCH = 76;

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
    double level = length * Math.cos(Math.toRadians(atPitch));
    return out.set(
        focus.x - level * Math.sin(Math.toRadians(atYaw)),
        Math.max(LOWEST, focus.y + length * Math.sin(Math.toRadians(atPitch))),
        focus.z - level * Math.cos(Math.toRadians(atYaw)));
  }
}
