package toybench.engine.model.kit;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Rotations made with StrictMath, which JOML's own do not use. */
final class Turns {
  static final Vector3dc X = new Vector3d(1, 0, 0);
  static final Vector3dc Y = new Vector3d(0, 1, 0);
  static final Vector3dc Z = new Vector3d(0, 0, 1);

  private Turns() {}

  static Quaterniond about(Vector3dc axis, double degrees) {
    double half = StrictMath.toRadians(degrees) / 2;
    double sin = StrictMath.sin(half);
    return new Quaterniond(axis.x() * sin, axis.y() * sin, axis.z() * sin, StrictMath.cos(half));
  }
}
