package toybench.editors.scene.edit;

import toybench.engine.sim.Vec2;

/** The mouse over the scene, at a pixel of a sight. */
public record Pointer(Sight sight, Vec2 pixel, boolean shift) {
  public Ray ray() {
    return sight.through(pixel);
  }
}
