package toybench.editors.scene.edit;

import java.util.Comparator;
import java.util.stream.Stream;
import toybench.engine.scene.Freedom;
import toybench.engine.space.Vec3;

/** One of the three directions of the world, or of a thing that is turned. */
public enum Axis {
  X(new Vec3(1, 0, 0), Freedom.SLIDE, Freedom.WIDEN),
  Y(new Vec3(0, 1, 0), Freedom.LIFT, Freedom.HEIGHTEN),
  Z(new Vec3(0, 0, 1), Freedom.SLIDE, Freedom.DEEPEN);

  @SuppressWarnings("ImmutableEnumChecker") // A record of numbers.
  private final Vec3 unit;

  private final Freedom move;
  private final Freedom stretch;

  Axis(Vec3 unit, Freedom move, Freedom stretch) {
    this.unit = unit;
    this.move = move;
    this.stretch = stretch;
  }

  /** The axis that a direction runs most nearly along. */
  public static Axis nearest(Vec3 direction) {
    return Stream.of(values())
        .max(Comparator.comparingDouble(axis -> Math.abs(axis.of(direction))))
        .orElseThrow();
  }

  /** A direction, straightened onto its nearest axis, at length 1. */
  public static Vec3 straightened(Vec3 direction) {
    Axis axis = nearest(direction);
    return axis.unit.times(Math.signum(axis.of(direction)));
  }

  public Vec3 unit() {
    return unit;
  }

  public double of(Vec3 vector) {
    return vector.dot(unit);
  }

  Vec3 with(Vec3 vector, double value) {
    return new Vec3(
        this == X ? value : vector.x(),
        this == Y ? value : vector.y(),
        this == Z ? value : vector.z());
  }

  Freedom move() {
    return move;
  }

  Freedom stretch() {
    return stretch;
  }
}
