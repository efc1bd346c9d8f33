package toybench.games.ragdollvolleyball.rules;

import java.util.List;

/**
 * The parts of an athlete, who faces the viewer; left and right are the viewer's. At angle 0 a part
 * is upright, with its length along y: the head is above its joint, and arms and legs hang from
 * theirs. Sizes include the rounded ends, which overlap at the joints.
 */
public enum Limb {
  TORSO(0.42, 0.68, 4),
  HEAD(0.4, 0.4, 1.1),
  LEFT_UPPER_ARM(0.14, 0.48, 0.85),
  LEFT_LOWER_ARM(0.14, 0.52, 0.85),
  RIGHT_UPPER_ARM(0.14, 0.48, 0.85),
  RIGHT_LOWER_ARM(0.14, 0.52, 0.85),
  LEFT_UPPER_LEG(0.18, 0.6, 1.1),
  LEFT_LOWER_LEG(0.16, 0.6, 1),
  RIGHT_UPPER_LEG(0.18, 0.6, 1.1),
  RIGHT_LOWER_LEG(0.16, 0.6, 1);

  public static final List<Limb> ALL = List.of(values());

  private final double width;
  private final double length;
  private final double mass;

  Limb(double width, double length, double mass) {
    this.width = width;
    this.length = length;
    this.mass = mass;
  }

  public double width() {
    return width;
  }

  public double length() {
    return length;
  }

  double mass() {
    return mass;
  }
}
