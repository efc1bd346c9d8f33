package toybench.engine.model.fit;

import org.joml.Quaternionf;
import org.joml.Vector3f;
import toybench.engine.model.Model;

/** The three turns that put a model on its feet and facing forward, however it was exported. */
public enum QuarterTurn {
  /** About the upright: its front goes to +X. */
  TURN(0, 1, 0),
  /** Its top comes forward, to +Z. */
  TIP(1, 0, 0),
  /** Its top goes to +X. */
  ROLL(0, 0, -1);

  private final float x;
  private final float y;
  private final float z;

  QuarterTurn(float x, float y, float z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  /** Turns a model about the origin, so it is to be fitted afterwards. */
  public Model of(Model model) {
    Quaternionf turn = new Quaternionf(x, y, z, 1).normalize();
    return Fitting.placed(model, new Vector3f(), turn, 1);
  }
}
