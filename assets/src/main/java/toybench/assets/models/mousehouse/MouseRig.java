package toybench.assets.models.mousehouse;

import java.util.List;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Skeleton;

/** A mouse's joints. It faces +Z. */
final class MouseRig {
  /** The limbs of one side: that of +X if the sign is 1, and of -X if it is -1. */
  record Side(int sign, Joint ear, Joint arm, Joint leg, Joint scarf, Joint fringe) {}

  final Skeleton skeleton = new Skeleton();
  final Joint body = skeleton.joint("body", skeleton.root(), 0, 0.22, 0);
  final Joint head = skeleton.joint("head", body, 0, 0.56, 0);
  final Joint eyes = skeleton.joint("eyes", head, 0, 0.8, 0.26);
  final Joint mouth = skeleton.joint("mouth", head, 0, 0.635, 0.29);
  final List<Side> sides = List.of(side("L", 1), side("R", -1));
  final List<Joint> tail = tail();

  private Side side(String name, int sign) {
    Joint scarf = skeleton.joint("scarf." + name, body, 0.03 * sign, 0.54, -0.24);
    return new Side(
        sign,
        skeleton.joint("ear." + name, head, 0.19 * sign, 0.91, 0),
        skeleton.joint("arm." + name, body, 0.19 * sign, 0.46, 0.03),
        skeleton.joint("leg." + name, body, 0.13 * sign, 0.2, 0),
        scarf,
        skeleton.joint("fringe." + name, scarf, 0.15 * sign, 0.5, -0.4));
  }

  private List<Joint> tail() {
    Joint base = skeleton.joint("tail.1", body, 0, 0.19, -0.18);
    Joint low = skeleton.joint("tail.2", base, 0, 0.13, -0.42);
    Joint high = skeleton.joint("tail.3", low, 0, 0.2, -0.65);
    return List.of(base, low, high, skeleton.joint("tail.4", high, 0, 0.4, -0.78));
  }
}
