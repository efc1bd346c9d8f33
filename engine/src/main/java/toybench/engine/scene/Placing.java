package toybench.engine.scene;

import toybench.engine.space.Vec3;

/**
 * Where a thing stands, and the box that it fills.
 *
 * @param at the middle of its underside
 * @param turn in degrees, as in {@link Vec3#turned}
 * @param size along its own axes
 */
public record Placing(Vec3 at, double turn, Vec3 size) {
  public Placing withAt(Vec3 changed) {
    return new Placing(changed, turn, size);
  }

  public Placing withTurn(double changed) {
    return new Placing(at, changed, size);
  }

  public Placing withSize(Vec3 changed) {
    return new Placing(at, turn, changed);
  }
}
