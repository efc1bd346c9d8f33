package toybench.assets.models.oddarms.heroes;

import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3dc;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Posture;
import toybench.engine.model.kit.Skeleton;

/** The joints that every hero has. The legs hang from the root, so a swaying body leaves them. */
final class HeroRig {
  private static final double IDLE_SECONDS = 1.8;

  /** Where the neck, the left shoulder and the left hip rest. The left side is +X. */
  record Build(Vector3dc neck, Vector3dc shoulder, Vector3dc hip) {}

  /**
   * One arm and one leg.
   *
   * @param sign 1 on the left and -1 on the right
   */
  record Side(int sign, Joint arm, Joint leg) {}

  final Skeleton skeleton = new Skeleton();
  final Joint body;
  final Joint head;
  final Side left;
  final Side right;
  final List<Side> sides;

  HeroRig(Build build) {
    body = skeleton.joint("body", skeleton.root(), 0, build.hip().y(), 0);
    head = joint("head", body, build.neck(), 1);
    left = side(".L", build, 1);
    right = side(".R", build, -1);
    sides = List.of(left, right);
  }

  /** Adds {@code idle} and {@code run}. The flourish moves what is one hero's own in both. */
  void addClips(Gait gait, BiConsumer<Posture, Beat> flourish) {
    skeleton.clip(
        "idle",
        IDLE_SECONDS,
        (posture, time) -> {
          Beat beat = new Beat(time / IDLE_SECONDS, false);
          breathe(posture, beat);
          flourish.accept(posture, beat);
        });
    skeleton.clip(
        "run",
        gait.seconds,
        (posture, time) -> {
          Beat beat = new Beat(time / gait.seconds, true);
          gait.pose(this, posture, beat);
          flourish.accept(posture, beat);
        });
  }

  private void breathe(Posture posture, Beat beat) {
    posture.of(body).stretch(0.018 * beat.wave(2, 0)).turnZ(1.5 * beat.wave(1, 0));
    posture.of(head).turnZ(3 * beat.wave(1, 0.1)).turnY(4 * beat.wave(1, 0));
    for (Side side : sides) {
      posture.of(side.arm()).turnZ(side.sign() * 4 * beat.wave(2, 0.15));
    }
  }

  private Side side(String suffix, Build build, int sign) {
    return new Side(
        sign,
        joint("arm" + suffix, body, build.shoulder(), sign),
        joint("leg" + suffix, skeleton.root(), build.hip(), sign));
  }

  private Joint joint(String name, Joint parent, Vector3dc at, int sign) {
    return skeleton.joint(name, parent, sign * at.x(), at.y(), at.z());
  }
}
