package toybench.assets.models.monsterblock;

import static toybench.engine.model.kit.Timing.hold;
import static toybench.engine.model.kit.Timing.pulse;
import static toybench.engine.model.kit.Timing.wave;

import toybench.assets.models.monsterblock.MonsterRig.Side;
import toybench.engine.model.kit.Posture;

/**
 * The five clips of every monster. Turning about Z swings a hanging limb forward and leans a body
 * back; turning about Y brings the right shoulder forward; turning about X leans to the right.
 */
final class MonsterClips {
  private static final double IDLE = 2;
  private static final double RUN = 0.6;
  private static final double SLASH = 0.42;
  private static final double STOMP = 0.5;
  private static final double CARRY = 0.2;

  /** When a blow lands. The rules deal damage at once, so the wind-up is only a flash. */
  private static final double IMPACT = 0.1;

  /** Moves what only one monster has: a tail, an aerial, a tuft of hair. */
  @FunctionalInterface
  interface Flourish {
    /** Takes how far to trail to the right and to flick upward, each from about -1 to 1. */
    void pose(Posture posture, double sway, double bounce);
  }

  /**
   * How one monster's build limits its moves, in degrees.
   *
   * @param swing how far the arms pump in a run
   * @param strike how far the arm is swung forward as a slash lands
   * @param splay how far a raised arm leans out, to clear the head
   */
  record Manner(double swing, double strike, double splay, Flourish flourish) {}

  private final MonsterRig rig;
  private final Manner manner;

  private MonsterClips(MonsterRig rig, Manner manner) {
    this.rig = rig;
    this.manner = manner;
  }

  static void addTo(MonsterRig rig, Manner manner) {
    MonsterClips clips = new MonsterClips(rig, manner);
    rig.skeleton.clip("idle", IDLE, clips::idle);
    rig.skeleton.clip("run", RUN, clips::run);
    rig.skeleton.clip("slash", SLASH, clips::slash);
    rig.skeleton.clip("stomp", STOMP, clips::stomp);
    rig.skeleton.clip("carry", CARRY, (posture, _) -> clips.carry(posture));
  }

  private void idle(Posture posture, double time) {
    double breath = wave(time, IDLE / 2);
    double lateBreath = wave(time - 0.15, IDLE / 2);
    double sway = wave(time, IDLE);
    double look = hold(time, 0.1, 0.4, 0.75, 1.1) - hold(time, 0.95, 1.3, 1.65, 2);
    posture.of(rig.hips).move(0, 0.06 * breath - 0.06, 0.07 * sway).turnX(2.5 * sway);
    posture.of(rig.spine).stretch(0.025 * lateBreath).turnX(-4 * sway).turnY(5 * look);
    posture.of(rig.head).turnZ(3 * lateBreath).turnX(5 * look).turnY(16 * look);
    posture.of(rig.jaw).turnZ(-3 - 3 * lateBreath);
    squint(posture, 0.9 * pulse(time, 0.96, 1.04, 1.14));
    for (Side side : rig.sides()) {
      posture.of(side.arm()).turnZ(6 * sway * side.sign());
      posture.of(side.forearm()).turnZ(6 + 8 * lateBreath);
    }
    manner.flourish().pose(posture, breath, 0.3 * sway);
  }

  private void run(Posture posture, double time) {
    double stride = wave(time, RUN);
    double passing = wave(time + RUN / 4, RUN);
    double bounce = -wave(time + RUN / 8, RUN / 2);
    posture.of(rig.hips).move(0, 0.08 + 0.17 * bounce, 0).turnX(-5 * passing).turnY(7 * stride);
    posture.of(rig.spine).stretch(0.04 * bounce).turnZ(-9).turnY(-17 * stride);
    posture.of(rig.head).turnZ(7 - 4 * bounce).turnX(4 * passing).turnY(7 * stride);
    posture.of(rig.jaw).turnZ(-8 - 5 * bounce);
    for (Side side : rig.sides()) {
      double forward = side.sign() * stride;
      double lift = Math.max(0, side.sign() * passing);
      // A foot tips only as far as it has risen, so that heel and toe stay above ground.
      double tip = forward * forward * forward;
      posture
          .of(side.foot())
          .move(0.8 * forward, 0.55 * lift + (tip > 0 ? 0.25 : 0.5) * Math.abs(tip), 0)
          .turnZ(28 * tip);
      posture.of(side.leg()).move(0.15 * forward, 0.15 * lift, 0).turnZ(28 * forward);
      posture.of(side.arm()).turnZ(-8 - manner.swing() * forward);
      posture.of(side.forearm()).turnZ(35 - 15 * forward);
    }
    manner.flourish().pose(posture, passing, bounce);
  }

  private void slash(Posture posture, double time) {
    double raised = pulse(time, 0, 0.04, IMPACT);
    double struck = pulse(time, 0.04, IMPACT, 0.22);
    double through = pulse(time, IMPACT, 0.22, SLASH);
    double lunge = struck + through;
    posture.of(rig.hips).move(-0.08 * lunge, -0.2 * lunge, 0);
    posture
        .of(rig.spine)
        .turnX(-6 * raised + 4 * lunge)
        .turnY(-14 * raised + 26 * struck + 44 * through)
        .turnZ(5 * raised - 4 * lunge);
    posture.of(rig.head).turnZ(5 * lunge).turnY(14 * raised - 18 * lunge);
    posture.of(rig.jaw).turnZ(-20 * lunge);
    squint(posture, 0.25 * lunge);
    posture
        .of(rig.right.arm())
        .turnZ(135 * raised + manner.strike() * (struck + 0.4 * through))
        .turnX(manner.splay() * raised)
        .turnY(2 * struck + 14 * through);
    posture.of(rig.right.forearm()).turnZ(25 * raised + 10 * struck + 25 * through);
    double swell = 1 + 0.25 * struck + 0.12 * through;
    posture.of(rig.right.hand()).scale(swell, swell, swell);
    posture.of(rig.left.arm()).turnZ(15 * raised + 4 * lunge).turnX(-6 * lunge);
    posture.of(rig.left.forearm()).turnZ(12 * lunge);
    manner.flourish().pose(posture, raised - lunge, lunge);
  }

  private void stomp(Posture posture, double time) {
    double up = pulse(time, 0, 0.04, IMPACT);
    double down = hold(time, 0.04, IMPACT, 0.16, 0.36);
    double rebound = pulse(time, 0.22, 0.36, STOMP);
    posture.of(rig.hips).move(0, 0.6 * up - 0.35 * down + 0.12 * rebound, 0);
    posture.of(rig.spine).stretch(0.08 * up - 0.1 * down).turnZ(6 * up - 10 * down);
    posture.of(rig.head).turnZ(8 * up + 6 * down + 8 * rebound);
    posture.of(rig.jaw).turnZ(-20 * down - 14 * rebound);
    squint(posture, 0.5 * down);
    for (Side side : rig.sides()) {
      posture.of(side.foot()).move(0, (0.7 + 0.2 * side.sign()) * up, 0.16 * side.sign() * down);
      posture
          .of(side.arm())
          .turnZ(130 * up + 37 * down + 10 * rebound)
          .turnX(side.sign() * manner.splay() * up * up)
          .turnY(side.sign() * 10 * down);
      posture.of(side.forearm()).turnZ(20 * up - 10 * down + 20 * rebound);
    }
    manner.flourish().pose(posture, 0, down + 0.5 * up);
  }

  private void carry(Posture posture) {
    posture.of(rig.spine).turnX(4);
    posture.of(rig.head).turnX(5);
    posture.of(rig.left.arm()).turnZ(140).turnX(-manner.splay());
  }

  private void squint(Posture posture, double amount) {
    posture.of(rig.eyes).scale(1, 1 - amount, 1);
  }
}
