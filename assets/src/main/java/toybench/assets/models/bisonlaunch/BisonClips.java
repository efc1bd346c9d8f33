package toybench.assets.models.bisonlaunch;

import static toybench.engine.model.kit.Timing.hold;
import static toybench.engine.model.kit.Timing.wave;

import toybench.assets.models.bisonlaunch.BisonRig.Side;
import toybench.engine.model.kit.Posture;

/** The bison's clips. All of them loop, and each turns him toward a viewer on +Z. */
final class BisonClips {
  private final BisonRig rig;

  BisonClips(BisonRig rig) {
    this.rig = rig;
  }

  void addAll() {
    rig.skeleton.clip("idle", 2.4, this::idle);
    rig.skeleton.clip("fly", 0.6, this::fly);
    rig.skeleton.clip("dive", 0.2, this::dive);
    rig.skeleton.clip("scrape", 0.4, this::scrape);
    rig.skeleton.clip("rest", 1.6, this::rest);
  }

  /** Pumps both biceps, and then roars. */
  private void idle(Posture posture, double time) {
    double pump = 0.5 + 0.5 * wave(time, 0.8);
    double roar = hold(time, 1.3, 1.5, 2, 2.3);
    posture.of(rig.body).turnY(-62).move(0, -0.055, 0);
    posture.of(rig.chest).stretch(0.025 * wave(time, 1.2)).turnX(3 * wave(time, 2.4));
    posture.of(rig.head).turnZ(-2 + 14 * roar).turnY(-2 - 12 * roar);
    posture.of(rig.jaw).turnZ(-24 * roar);
    posture.of(rig.tail).turnZ(14 * wave(time, 0.8)).turnY(50);
    for (Side side : rig.sides) {
      arm(posture, side, -16 + 8 * pump + 12 * roar, 6, 70 + 22 * pump);
      posture.of(side.biceps()).scale(1, 1 + 0.35 * pump, 1);
      leg(posture, side, 26, 0, 0);
      posture.of(side.shin()).turnY(-30 * side.sign()).turnX(26 * side.sign());
    }
  }

  /** Spread like a star, so that he reads at any angle of a spin. */
  private void fly(Posture posture, double time) {
    posture.of(rig.body).turnY(-55).move(0, -0.2, 0);
    posture.of(rig.head).turnZ(10).turnY(-6);
    posture.of(rig.jaw).turnZ(-24 - 5 * wave(time, 0.3));
    posture.of(rig.tail).turnZ(25 * wave(time, 0.3));
    for (Side side : rig.sides) {
      double flail = side.sign() * wave(time, 0.6);
      double lag = side.sign() * wave(time - 0.12, 0.6);
      arm(posture, side, 2 + 16 * flail, 0, 42 + 22 * lag);
      leg(posture, side, 40 - 10 * flail, 10 + 22 * lag, 30 + 25 * flail);
    }
  }

  /** Horns first and straight down, with his arms swept back like the barbs of an arrow. */
  private void dive(Posture posture, double time) {
    double shudder = wave(time, 0.2);
    posture.of(rig.body).turnY(-122).turnZ(180).move(0, 0.4, 0);
    posture.of(rig.chest).stretch(0.06);
    posture.of(rig.head).turnZ(-4).turnY(6).move(0, 0.06, 0);
    posture.of(rig.tail).turnZ(70 + 10 * shudder);
    for (Side side : rig.sides) {
      arm(posture, side, -44 + 1.5 * shudder, -4, -8);
      leg(posture, side, 2, -6, 10);
    }
  }

  /** On his belly, with his chin in the dirt and his heels in the air. */
  private void scrape(Posture posture, double time) {
    double judder = wave(time, 0.2);
    posture.of(rig.body).turnZ(-100).turnY(-12).move(-0.3, -0.55 + 0.02 * judder, 0);
    posture.of(rig.head).turnY(-32).turnZ(104 + 3 * judder).move(-0.2, 0.58, 0.16);
    posture.of(rig.tail).turnZ(20 * judder);
    for (Side side : rig.sides) {
      double kick = side.sign() * wave(time, 0.4);
      arm(posture, side, -46 + 6 * kick, 6, -30);
      leg(posture, side, 14, -22 + 16 * kick, 55 + 25 * kick);
    }
  }

  /** Slumped on his seat, seeing stars. */
  private void rest(Posture posture, double time) {
    double sway = wave(time, 1.6);
    posture.of(rig.body).turnZ(24).turnY(-50).move(0, -0.66, 0);
    posture.of(rig.head).turnZ(-16 + 6 * wave(time + 0.4, 1.6)).turnX(12 * sway).turnY(-10);
    posture.of(rig.jaw).turnZ(-26);
    posture.of(rig.pupils).scale(0.8, 0.8, 0.8);
    grow(posture.of(rig.crosses), BisonHead.CROSSES_SHRUNK);
    grow(posture.of(rig.stars), BisonHead.STARS_SHRUNK).turnY(360 * time / 1.6);
    posture.of(rig.tail).turnZ(-35);
    // Tips his gear up, clear of the ground.
    posture.of(rig.back).turnZ(-48);
    for (Side side : rig.sides) {
      arm(posture, side, -42, -10, 12);
      leg(posture, side, 0, 68, 0);
      posture.of(side.leg()).turnY(-side.sign() * (26 + 4 * sway) + 14);
    }
  }

  private static Posture.Change grow(Posture.Change change, double shrunk) {
    return change.scale(1 / shrunk, 1 / shrunk, 1 / shrunk);
  }

  /** In degrees, from straight out to the side. The elbow bends upward. */
  private static void arm(Posture posture, Side side, double raise, double forward, double bend) {
    posture.of(side.arm()).turnX(-side.sign() * raise).turnY(side.sign() * forward);
    posture.of(side.forearm()).turnX(-side.sign() * bend);
  }

  /** In degrees, from straight down. */
  private static void leg(Posture posture, Side side, double spread, double kick, double bend) {
    posture.of(side.leg()).turnZ(kick).turnX(-side.sign() * spread);
    posture.of(side.shin()).turnZ(-bend);
  }
}
