package toybench.assets.models.bisonlaunch;

import java.util.List;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Skeleton;

/** The bison's joints. At rest he faces +X, with his arms straight out. */
final class BisonRig {
  /** The limbs of one side: that of +Z if the sign is 1, and of -Z if it is -1. */
  record Side(int sign, Joint arm, Joint biceps, Joint forearm, Joint leg, Joint shin) {
    /** Takes a shape drawn for the side of +Z to this one. */
    Shape place(Shape shape) {
      return shape.scaled(1, 1, sign);
    }
  }

  static final double SOLES = -1.3;
  static final double SHOULDERS = 0.6;

  final Skeleton skeleton = new Skeleton();
  final Joint body = skeleton.joint("body", skeleton.root(), 0, 0, 0);
  final Joint chest = skeleton.joint("chest", body, 0, -0.15, 0);
  final Joint head = skeleton.joint("head", chest, 0.2, 0.95, 0);
  final Joint pupils = skeleton.joint("pupils", head, 0.36, 1.2, 0);
  final Joint crosses = skeleton.joint("crosses", head, 0.36, 1.2, 0);
  final Joint stars = skeleton.joint("stars", head, 0.36, 1.2, 0);
  final Joint jaw = skeleton.joint("jaw", head, 0.42, 0.88, 0);
  final Joint tail = skeleton.joint("tail", body, -0.3, -0.42, 0);
  final Joint back = skeleton.joint("back", chest, -0.6, 0.35, 0);
  final List<Side> sides = List.of(side("R", 1), side("L", -1));

  BisonRig() {

    skeleton.joint("feet", body, 0, SOLES, 0);
  }

  private Side side(String name, int sign) {
    Joint arm = skeleton.joint("arm." + name, chest, 0, SHOULDERS, 0.76 * sign);
    Joint leg = skeleton.joint("leg." + name, body, 0, -0.48, 0.24 * sign);
    return new Side(
        sign,
        arm,
        skeleton.joint("biceps." + name, arm, 0, SHOULDERS, 1.15 * sign),
        skeleton.joint("forearm." + name, arm, 0, SHOULDERS, 1.45 * sign),
        leg,
        skeleton.joint("shin." + name, leg, 0.02, -0.86, 0.28 * sign));
  }
}
