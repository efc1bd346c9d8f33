package toybench.ui.three;

import org.joml.Vector3d;
import toybench.engine.model.kit.Timing;

/** Moves a lens: softly after a viewpoint, gently from one shot to the next, and with a shake. */
public final class FollowCamera {
  private static final double SHAKE_HERTZ = 9;
  private static final double SHAKE_DECAY = 0.1;

  private final Lens lens;
  private final Viewpoint followed = new Viewpoint();
  private final Viewpoint moveStart = new Viewpoint();
  private final Viewpoint shown = new Viewpoint();
  private final Vector3d jolt = new Vector3d();
  private double sinceJolt;
  private double moveSeconds;
  private double moved;
  private boolean placed;
  private boolean behind;

  public FollowCamera(Lens lens) {
    this.lens = lens;
  }

  /** Takes this long to get from where it is to whatever it follows next. */
  public void beginMove(double seconds) {
    moveStart.set(shown);
    moveSeconds = placed ? seconds : 0;
    moved = 0;
    catchUp();
  }

  /** Makes up its lag at once on the next frame. */
  public void catchUp() {
    behind = false;
  }

  /** Drops its lag, its move and its shake. */
  public void cut() {
    beginMove(0);
    jolt.zero();
  }

  /** Knocks the view by this much, to ring down. A stronger shake that is still going wins. */
  public void shake(double x, double y, double z) {
    if (Vector3d.length(x, y, z) >= jolt.length() * Math.exp(-sinceJolt / SHAKE_DECAY)) {
      jolt.set(x, y, z);
      sinceJolt = 0;
    }
  }

  /** Runs for a frame. {@code lag} is the time in which it closes 63% of the gap. */
  public void follow(Viewpoint wanted, double lag, double seconds) {
    followed.approach(wanted, behind ? Easing.catchUp(seconds, lag) : 1);
    placed = true;
    behind = true;
    moved += seconds;
    shown.set(followed);
    if (moved < moveSeconds) {
      shown.approach(moveStart, 1 - Timing.ease(moved, 0, moveSeconds));
    }
    double swing = Easing.ring(sinceJolt, SHAKE_HERTZ, SHAKE_DECAY);
    sinceJolt += seconds;
    Vector3d eye = shown.eye();
    Vector3d target = shown.target();
    lens.setFieldOfView(shown.fieldOfView());
    lens.lookAt(
        eye.x + jolt.x * swing,
        eye.y + jolt.y * swing,
        eye.z + jolt.z * swing,
        target.x + jolt.x * swing,
        target.y + jolt.y * swing,
        target.z + jolt.z * swing);
  }
}
