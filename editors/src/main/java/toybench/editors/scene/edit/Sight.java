package toybench.editors.scene.edit;

import java.util.Optional;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;

/**
 * What the camera sees. Points on the screen are in pixels from its top left corner.
 *
 * @param yaw where the camera stands, in degrees about Y: 0 is on +Z and 90 on +X
 * @param pitch how far above the target it stands, in degrees
 * @param span the height of what is seen at the target, in world units
 */
public record Sight(Vec3 target, double yaw, double pitch, double span, Side side, Vec2 screen) {
  private static final double WIDE_LENS = 40;

  /** From far enough away, through so narrow a lens, parallel edges stay parallel. */
  private static final double LONG_LENS = 1;

  private static final double NEAREST = 0.02;

  /** Where the camera looks from. All but {@link #FREE} show no perspective. */
  public enum Side {
    FREE(24, 36),
    TOP(0, 89.99),
    FRONT(0, 0),
    RIGHT(90, 0);

    final double yaw;
    final double pitch;

    Side(double yaw, double pitch) {
      this.yaw = yaw;
      this.pitch = pitch;
    }
  }

  public double fieldOfView() {
    return side == Side.FREE ? WIDE_LENS : LONG_LENS;
  }

  /** From the camera to its target. */
  public double distance() {
    return span / 2 / Math.tan(Math.toRadians(fieldOfView()) / 2);
  }

  /** What is nearer than this is not drawn. */
  public double nearest() {
    return NEAREST * distance();
  }

  public Vec3 eye() {
    return target.minus(forward().times(distance()));
  }

  public Vec3 forward() {
    double tilt = Math.toRadians(pitch);
    return new Vec3(0, -Math.sin(tilt), -Math.cos(tilt)).turned(yaw);
  }

  public Vec3 right() {
    return Axis.X.unit().turned(yaw);
  }

  public Vec3 up() {
    double tilt = Math.toRadians(pitch);
    return new Vec3(0, Math.cos(tilt), -Math.sin(tilt)).turned(yaw);
  }

  /** Whether it looks along the ground, where no point of the ground can be pointed at. */
  public boolean level() {
    return side == Side.FRONT || side == Side.RIGHT;
  }

  public Vec2 middle() {
    return new Vec2(screen.x() / 2, screen.y() / 2);
  }

  /** The size of a pixel at a point, in world units. */
  public double pixelAt(Vec3 point) {
    return span / screen.y() * Math.max(NEAREST, depthOf(point) / distance());
  }

  /** Empty, for a point behind the camera. */
  public Optional<Vec2> project(Vec3 point) {
    if (depthOf(point) < nearest()) {
      return Optional.empty();
    }
    Vec3 offset = point.minus(target).times(1 / pixelAt(point));
    return Optional.of(
        new Vec2(screen.x() / 2 + offset.dot(right()), screen.y() / 2 - offset.dot(up())));
  }

  public Ray through(Vec2 pixel) {
    Vec3 eye = eye();
    Vec3 way = atTargetsDepth(pixel).minus(eye);
    return new Ray(eye, way.times(1 / way.length()));
  }

  /** The point under a pixel that is as far off as the target. */
  public Vec3 atTargetsDepth(Vec2 pixel) {
    double size = span / screen.y();
    return target
        .plus(right().times((pixel.x() - screen.x() / 2) * size))
        .minus(up().times((pixel.y() - screen.y() / 2) * size));
  }

  public double depthOf(Vec3 point) {
    return distance() + point.minus(target).dot(forward());
  }

  Sight on(Vec3 newTarget, double newSpan) {
    return new Sight(newTarget, yaw, pitch, newSpan, side, screen);
  }
}
