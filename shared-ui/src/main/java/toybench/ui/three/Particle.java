package toybench.ui.three;

import org.joml.Vector3d;
import toybench.engine.model.kit.Timing;

/** One of the pooled things that {@link Particles} draws. Set it up as soon as it is emitted. */
public final class Particle {
  /** Long frames are cut into steps, so that a bounce is much the same at any frame rate. */
  private static final double LONGEST_STEP = 1.0 / 60;

  private static final double GRIP = 0.6;

  /**
   * How a kind of particle moves.
   *
   * @param gravity negative for what rises
   * @param drag how quickly the air slows it, per second
   * @param bounce the share of its falling speed that it keeps off the floor
   * @param swell the share of its life that it takes to reach its size
   * @param shrink the share of its life, at the end, in which it dwindles away
   */
  public record Physics(double gravity, double drag, double bounce, double swell, double shrink) {
    public static final Physics DEBRIS = new Physics(30, 0.3, 0.38, 0, 0.25);
    public static final Physics DUST = new Physics(-2.5, 4, 0, 0.16, 0.7);
    public static final Physics SMOKE = new Physics(-3.2, 1.5, 0, 0.6, 0.45);
    public static final Physics SPARK = new Physics(16, 2.5, 0.4, 0, 0.7);
  }

  private final Vector3d position = new Vector3d();
  private final Vector3d velocity = new Vector3d();
  private double fullSize;
  private double life;
  private double age;
  private double spin;
  private double angle;

  Particle() {}

  public Particle at(double x, double y, double z) {
    position.set(x, y, z);
    return this;
  }

  public Particle moving(double x, double y, double z) {
    velocity.set(x, y, z);
    return this;
  }

  /** Makes it tumble, in radians a second. */
  public Particle spinning(double rate) {
    spin = rate;
    angle = rate;
    return this;
  }

  void start(double size, double seconds) {
    fullSize = size;
    life = seconds;
    age = 0;
    at(0, 0, 0).moving(0, 0, 0).spinning(0);
  }

  boolean alive() {
    return age < life;
  }

  Vector3d position() {
    return position;
  }

  double angle() {
    return angle;
  }

  double size(Physics physics) {
    double share = age / life;
    double grown = physics.swell() > 0 ? 0.3 + 0.7 * Easing.out(share / physics.swell()) : 1;
    return fullSize * grown * (1 - Timing.ease(share, 1 - physics.shrink(), 1));
  }

  void advance(double seconds, Physics physics, double floor) {
    for (double left = seconds; left > 0 && alive(); left -= LONGEST_STEP) {
      step(Math.min(left, LONGEST_STEP), physics, floor);
    }
  }

  private void step(double seconds, Physics physics, double floor) {
    age += seconds;
    angle += spin * seconds;
    velocity.y -= physics.gravity() * seconds;
    velocity.mul(Math.exp(-physics.drag() * seconds));
    position.fma(seconds, velocity);
    double resting = floor + size(physics) * 0.35;
    if (position.y < resting && velocity.y < 0) {
      position.y = resting;
      velocity.mul(GRIP, -physics.bounce(), GRIP);
      spin *= GRIP;
    }
  }
}
