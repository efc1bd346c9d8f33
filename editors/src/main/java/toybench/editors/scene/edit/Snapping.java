package toybench.editors.scene.edit;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import toybench.engine.space.Vec3;

/** What edits snap to. */
public final class Snapping {
  static final double ANGLE_STEP = 15;

  private final BooleanProperty grid = new SimpleBooleanProperty(true);
  private final BooleanProperty angle = new SimpleBooleanProperty(true);
  private final BooleanProperty surface = new SimpleBooleanProperty(true);
  private final double step;

  Snapping(double step) {
    this.step = step;
  }

  public BooleanProperty grid() {
    return grid;
  }

  public BooleanProperty angle() {
    return angle;
  }

  public BooleanProperty surface() {
    return surface;
  }

  double length(double free) {
    return grid.get() ? Math.round(free / step) * step : free;
  }

  /** Its height stays, since that comes from what it stands on. */
  Vec3 alongGround(Vec3 free) {
    return new Vec3(length(free.x()), free.y(), length(free.z()));
  }

  double degrees(double free) {
    return angle.get() ? Math.round(free / ANGLE_STEP) * ANGLE_STEP : (double) Math.round(free);
  }
}
