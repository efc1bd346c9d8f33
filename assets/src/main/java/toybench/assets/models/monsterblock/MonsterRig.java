package toybench.assets.models.monsterblock;

import java.util.List;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Chain;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Skeleton;

/**
 * The joints that every monster has. The feet hang from the root, not from the legs, so they stay
 * planted whatever the hips do; the legs stretch between the two.
 */
final class MonsterRig {
  /** Where the joints down the middle rest. */
  record Trunk(Vector3dc hips, Vector3dc waist, Vector3dc neck, Vector3dc jaw, Vector3dc eyes) {}

  /** Where the joints of the right arm and leg rest. The left ones mirror them. */
  record Limbs(
      Vector3dc shoulder, Vector3dc elbow, Vector3dc hand, Vector3dc hip, Vector3dc ankle) {}

  /**
   * One arm and one leg.
   *
   * @param sign 1 on the right and -1 on the left
   */
  record Side(int sign, Joint arm, Joint forearm, Joint hand, Joint leg, Joint foot) {
    /** Puts a shape that was drawn for the right side on this one. */
    Shape place(Shape shape) {
      return shape.scaled(1, 1, sign);
    }

    Chain wholeArm() {
      return Chain.of(0.3, arm, forearm);
    }

    Chain wholeLeg() {
      return Chain.of(0.7 * leg.position().distance(foot.position()), leg, foot);
    }
  }

  final Skeleton skeleton = new Skeleton();
  final Joint hips;
  final Joint spine;
  final Joint head;
  final Joint jaw;
  final Joint eyes;
  final Side left;
  final Side right;

  MonsterRig(Trunk trunk, Limbs limbs) {
    hips = joint("hips", skeleton.root(), trunk.hips(), 1);
    spine = joint("spine", hips, trunk.waist(), 1);
    head = joint("head", spine, trunk.neck(), 1);
    jaw = joint("jaw", head, trunk.jaw(), 1);
    eyes = joint("eyes", head, trunk.eyes(), 1);
    left = side(".L", limbs, -1);
    right = side(".R", limbs, 1);
  }

  List<Side> sides() {
    return List.of(left, right);
  }

  Chain torso() {
    return Chain.of(0.6, hips, spine, head);
  }

  private Side side(String suffix, Limbs limbs, int sign) {
    Joint arm = joint("arm" + suffix, spine, limbs.shoulder(), sign);
    Joint forearm = joint("forearm" + suffix, arm, limbs.elbow(), sign);
    Joint hand = joint("hand" + suffix, forearm, limbs.hand(), sign);
    Joint leg = joint("leg" + suffix, hips, limbs.hip(), sign);
    Joint foot = joint("foot" + suffix, skeleton.root(), limbs.ankle(), sign);
    return new Side(sign, arm, forearm, hand, leg, foot);
  }

  private Joint joint(String name, Joint parent, Vector3dc at, int sign) {
    return skeleton.joint(name, parent, at.x(), at.y(), sign * at.z());
  }
}
