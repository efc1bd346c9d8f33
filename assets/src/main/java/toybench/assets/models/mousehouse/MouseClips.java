package toybench.assets.models.mousehouse;

import static toybench.engine.model.kit.Timing.pulse;
import static toybench.engine.model.kit.Timing.wave;

import toybench.assets.models.mousehouse.MouseRig.Side;
import toybench.engine.model.kit.Posture;

/** How a mouse moves. Every clip loops, in place. */
final class MouseClips {
  private static final double IDLE = 3.2;
  private static final double STRIDE = 0.32;
  private static final double FLUTTER = 0.32;
  private static final double SWAY = 0.64;

  private final MouseRig rig;

  MouseClips(MouseRig rig) {
    this.rig = rig;
  }

  void addAll() {
    rig.skeleton.clip("idle", IDLE, this::idle);
    rig.skeleton.clip("run", STRIDE, this::run);
    rig.skeleton.clip("jump", FLUTTER, this::jump);
    rig.skeleton.clip("fall", FLUTTER, this::fall);
    rig.skeleton.clip("skid", SWAY, this::skid);
    rig.skeleton.clip("dazed", SWAY, this::dazed);
    rig.skeleton.clip("trapped", SWAY, this::trapped);
    rig.skeleton.clip("cheer", SWAY, this::cheer);
  }

  private void idle(Posture posture, double time) {
    double sniff = pulse(time, 0.6, 0.9, 1.4);
    posture.of(rig.body).stretch(0.025 * wave(time, IDLE / 2));
    posture
        .of(rig.head)
        .turnZ(6 * wave(time, IDLE))
        .turnX(-sniff * (8 + 3 * wave(time, 0.16)))
        .turnY(9 * wave(time + 0.6, IDLE));
    posture.of(rig.eyes).scale(1, 1 - 0.9 * pulse(time, 2.5, 2.58, 2.7), 1);
    for (Side side : rig.sides) {
      double flick = pulse(time - 0.12 * side.sign(), 1.8, 1.9, 2.1);
      posture.of(side.ear()).turnZ(-18 * side.sign() * flick);
      posture.of(side.arm()).turnX(-25 - 20 * sniff);
    }
    flyScarf(posture, time, IDLE / 2, -42, 5);
    wagTail(posture, time, IDLE / 2, 6, 20);
  }

  private void run(Posture posture, double time) {
    double step = wave(time, STRIDE);
    posture.of(rig.body).move(0, 0.09 * Math.abs(step), 0).turnX(24).turnZ(5 * step);
    posture.of(rig.head).turnX(-18).turnZ(-4 * step);
    for (Side side : rig.sides) {
      double swing = side.sign() * step;
      posture.of(side.leg()).turnX(62 * swing - 12).move(0, 0, -0.07 * swing);
      posture.of(side.arm()).turnX(-65 * swing).turnZ(18 * side.sign());
      posture.of(side.ear()).turnX(-16 + 11 * wave(time - 0.03, STRIDE / 2));
    }
    flyScarf(posture, time, STRIDE, -8, 20);
    wagTail(posture, time, STRIDE, -11, 17);
  }

  private void jump(Posture posture, double time) {
    posture.of(rig.body).turnX(10);
    posture.of(rig.head).turnX(-18);
    posture.of(rig.mouth).scale(1.1, 1.5, 1);
    for (Side side : rig.sides) {
      posture.of(side.leg()).turnX(15 + 40 * side.sign()).move(0, -0.03, 0);
      posture.of(side.arm()).turnZ(side.sign() * (45 + 25 * side.sign()));
      posture.of(side.ear()).turnZ(-20 * side.sign()).turnX(-20);
    }
    flyScarf(posture, time, FLUTTER, -35, 10);
    wagTail(posture, time, FLUTTER, -22, 6);
  }

  private void fall(Posture posture, double time) {
    posture.of(rig.head).turnX(10);
    posture.of(rig.mouth).scale(1, 1.8, 1);
    posture.of(rig.eyes).scale(1, 1.12, 1);
    for (Side side : rig.sides) {
      double flap = side.sign() * wave(time, FLUTTER);
      posture.of(side.leg()).turnX(-20 + 25 * flap).turnZ(22 * side.sign());
      posture.of(side.arm()).turnZ(side.sign() * (72 + 22 * flap));
      posture.of(side.ear()).turnZ(side.sign() * (14 + 5 * flap));
    }
    flyScarf(posture, time, FLUTTER, 38, 18);
    wagTail(posture, time, FLUTTER, 14, 12);
  }

  private void skid(Posture posture, double time) {
    double wobble = wave(time, SWAY);
    posture.of(rig.body).move(0, -0.03, 0).turnX(-18).turnZ(13 * wobble);
    posture.of(rig.head).turnX(14).turnZ(-10 * wobble);
    posture.of(rig.mouth).scale(1, 1.8, 1);
    for (Side side : rig.sides) {
      double paddle = side.sign() * wave(time, SWAY / 2);
      posture.of(side.leg()).turnX(-25 + 22 * paddle).turnZ(24 * side.sign());
      posture.of(side.arm()).turnZ(62 * side.sign() - 25 * wobble).turnY(35 * paddle);
    }
    flyScarf(posture, time, SWAY / 2, 18, 16);
    wagTail(posture, time, SWAY, 12, 28);
  }

  private void dazed(Posture posture, double time) {
    double round = wave(time, SWAY);
    double about = wave(time + SWAY / 4, SWAY);
    posture.of(rig.body).turnX(-14 + 10 * about).turnZ(14 * round);
    posture.of(rig.head).turnX(14 * round).turnZ(-16 * about);
    posture.of(rig.eyes).scale(1, 0.3, 1);
    for (Side side : rig.sides) {
      posture.of(side.leg()).turnX(-45);
      posture.of(side.arm()).turnZ(40 * side.sign() + 20 * about);
      posture.of(side.ear()).turnZ(-28 * side.sign() + 10 * round);
    }
    flyScarf(posture, time, SWAY, 0, 20);
    wagTail(posture, time, SWAY, 0, 30);
  }

  /** It sits with a bump, ears down and tail stiff. */
  private void trapped(Posture posture, double time) {
    double shiver = wave(time, SWAY / 4);
    posture.of(rig.body).move(0, -0.08, 0).stretch(-0.18).turnZ(2.5 * shiver);
    posture.of(rig.head).turnX(6).turnY(14 * wave(time, SWAY));
    posture.of(rig.eyes).scale(1, 0.2, 1);
    posture.of(rig.mouth).scale(1.2, 2, 1);
    for (Side side : rig.sides) {
      posture.of(side.leg()).turnX(-78 + 10 * side.sign() * shiver).turnY(25 * side.sign());
      posture.of(side.arm()).turnZ(55 * side.sign() + 10 * shiver);
      posture.of(side.ear()).turnZ(-48 * side.sign()).turnX(18);
    }
    flyScarf(posture, time, SWAY, -35, 3);
    for (int link = 0; link < rig.tail.size(); link++) {
      posture.of(rig.tail.get(link)).turnX(link % 2 == 0 ? 60 : -75).turnY(4 * shiver);
    }
  }

  private void cheer(Posture posture, double time) {
    double hop = Math.abs(wave(time, 2 * SWAY));
    double rock = wave(time, SWAY);
    posture.of(rig.body).move(0, 0.3 * hop, 0).stretch(0.16 * hop - 0.09).turnZ(5 * rock);
    posture.of(rig.head).turnX(-12 * hop).turnZ(6 * rock);
    posture.of(rig.mouth).scale(1.3, 1.9, 1);
    for (Side side : rig.sides) {
      posture.of(side.leg()).turnZ(30 * side.sign() * hop);
      posture.of(side.arm()).scale(1.3, 1.3, 1.3).turnZ(side.sign() * (55 + 32 * hop));
      posture.of(side.ear()).turnZ(-14 * side.sign() * rock);
    }
    flyScarf(posture, time, SWAY, 0, 28);
    wagTail(posture, time, SWAY / 2, 10, 20);
  }

  private void flyScarf(Posture posture, double time, double period, double lift, double flap) {
    for (Side side : rig.sides) {
      double own = time + side.sign() * period / 5;
      posture.of(side.scarf()).turnX(lift + flap * wave(own, period));
      posture.of(side.fringe()).turnX(1.4 * flap * wave(own - period / 4, period));
    }
  }

  /** A wave runs down it, from base to tip. */
  private void wagTail(Posture posture, double time, double period, double curl, double swing) {
    for (int link = 0; link < rig.tail.size(); link++) {
      double sway = swing * wave(time - link * period / 6, period);
      posture.of(rig.tail.get(link)).turnX(curl).turnY(sway).turnZ(link < 2 ? 0 : -sway);
    }
  }
}
