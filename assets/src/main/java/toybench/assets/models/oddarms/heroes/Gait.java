package toybench.assets.models.oddarms.heroes;

import toybench.engine.model.kit.Posture;
import toybench.engine.model.kit.Timing;

/** A way of running on the spot. Angles are in degrees. */
enum Gait {
  STRIDE(0.48, 40, 42, 0.2, 4),
  MARCH(0.56, 32, 55, 0.17, 8),
  WADDLE(0.44, 20, 16, 0.17, 13),
  AMBLE(0.64, 28, 14, 0.14, 8),
  BOB(0.48, 36, 18, 0.2, 7),
  HOP(0.52, 26, 22, 0.5, 0),
  SLIDE(0.64, 0, 10, 0, 0);

  final double seconds;
  private final double legSwing;
  private final double armSwing;
  private final double bounce;
  private final double roll;

  Gait(double seconds, double legSwing, double armSwing, double bounce, double roll) {
    this.seconds = seconds;
    this.legSwing = legSwing;
    this.armSwing = armSwing;
    this.bounce = bounce;
    this.roll = roll;
  }

  void pose(HeroRig rig, Posture posture, Beat beat) {
    double step = beat.wave(1, 0);
    double flight = Math.abs(this == HOP ? Timing.wave(beat.phase(), 2) : step);
    double lean = this == SLIDE ? 0 : 7;
    posture.of(rig.skeleton.root()).move(0, bounce * flight, 0);
    posture.of(rig.body).stretch(0.12 * (flight - 0.6)).turnX(lean).turnZ(roll * beat.wave(1, 0.2));
    // The chin stays up, so that a camera above still sees the face.
    posture.of(rig.head).turnX(2 * beat.wave(2, 0.1) - lean).turnZ(-roll / 2 * beat.wave(1, 0.3));
    for (HeroRig.Side side : rig.sides) {
      double swing = side.sign() * step;
      posture.of(side.leg()).turnX(legSwing * (this == HOP ? flight : swing));
      posture.of(side.arm()).turnX(-armSwing * swing).turnZ(side.sign() * 10 * flight);
    }
  }
}
