package toybench.editors.scene.edit;

import toybench.engine.space.Vec3;

/**
 * Where a ray meets an item or the ground.
 *
 * @param item its index, or {@link #GROUND}
 * @param normal of length 1, on the side that the ray comes from
 */
public record Hit(int item, double distance, Vec3 point, Vec3 normal) {
  static final int GROUND = -1;
  private static final double STEEPEST = 0.5;

  boolean bears() {
    return normal.y() > STEEPEST;
  }
}
