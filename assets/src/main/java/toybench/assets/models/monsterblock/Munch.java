package toybench.assets.models.monsterblock;

import static toybench.assets.models.Features.grounded;
import static toybench.assets.models.Features.patch;
import static toybench.assets.models.Features.point;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;

import java.util.List;
import org.joml.Vector3d;
import toybench.assets.models.monsterblock.MonsterClips.Manner;
import toybench.assets.models.monsterblock.MonsterRig.Limbs;
import toybench.assets.models.monsterblock.MonsterRig.Side;
import toybench.assets.models.monsterblock.MonsterRig.Trunk;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Chain;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Posture;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Timing;
import toybench.engine.model.kit.Tube;

/** Munch, a green dinosaur 5.6 high. His tail curls up, so that he can turn round in an avenue. */
public final class Munch {
  private static final int GREEN = 0x6CC24A;
  private static final int LIGHT_GREEN = 0x86D258;
  private static final int DEEP_GREEN = 0x3C8F3E;
  private static final int BELLY_LINE = 0xE8C98C;
  private static final int BLUSH = 0xFFA586;
  private static final int IRIS = 0xB5651D;

  private static final Trunk TRUNK =
      new Trunk(
          new Vector3d(0.1, 1.5, 0),
          new Vector3d(0.1, 2.2, 0),
          new Vector3d(0.15, 3.55, 0),
          new Vector3d(0.3, 3.65, 0),
          new Vector3d(0.9, 4.88, 0));
  private static final Limbs LIMBS =
      new Limbs(
          new Vector3d(0.3, 3.0, 0.85),
          new Vector3d(0.38, 2.55, 1.28),
          new Vector3d(0.84, 2.3, 1.36),
          new Vector3d(0.1, 1.4, 0.7),
          new Vector3d(0.1, 0.4, 0.82));

  private final ModelBuilder toy = new ModelBuilder();
  private final MonsterRig rig = new MonsterRig(TRUNK, LIMBS);
  private final Joint tailBase = rig.skeleton.joint("tail.1", rig.hips, -0.75, 1.3, 0);
  private final Joint tailMiddle = rig.skeleton.joint("tail.2", tailBase, -1.42, 1.15, 0);
  private final Joint tailTip = rig.skeleton.joint("tail.3", tailMiddle, -1.76, 1.85, 0);

  private Munch() {
    body();
    tail();
    head();
    eyes();
    mouth();
    for (Side side : rig.sides()) {
      arm(side);
      leg(side);
    }
  }

  public static Model animated() {
    Munch munch = new Munch();
    MonsterClips.addTo(munch.rig, new Manner(40, 44, 18, munch::wag));
    return munch.toy.build(munch.rig.skeleton);
  }

  public static Model still() {
    return new Munch().toy.build();
  }

  private void body() {
    Shape body =
        Tube.from(0.14, 1.85, 0, 1.22)
            .to(0.14, 2.5, 0, 1.11)
            .to(0.14, 3.15, 0, 0.84)
            .to(0.15, 3.8, 0, 0.7)
            .shape(20, 3);
    Shape belly =
        patch(1.15, 0.8, 0.11, 24)
            .warped(p -> p.z *= 1 - 0.15 * p.y)
            .at(0, 2.2, 0)
            .laidOn(body, 1, 0, 0);
    Chain torso = rig.torso();
    toy.add(torso, GREEN, body).add(torso, Paint.CREAM, belly);
    for (double y = 1.55; y < 3; y += 0.42) {
      double half = 0.62 * Math.sqrt(1 - (y - 2.2) * (y - 2.2) / 1.3);
      Tube line =
          Tube.from(0, y + 0.04, -half, 0.025).to(0, y, 0, 0.04).to(0, y + 0.04, half, 0.025);
      toy.add(torso, BELLY_LINE, line.shape(4, 3).laidOn(belly, 1, 0, 0));
    }
    toy.add(torso, Paint.ORANGE, spike(0.8, 72).at(-0.58, 3.3, 0));
    toy.add(torso, Paint.ORANGE, spike(0.72, 75).at(-0.82, 2.55, 0));
    Shape spots =
        spot(0.2)
            .at(0, 2.75, 0.5)
            .plus(spot(0.14).at(0, 2.3, 0.72))
            .plus(spot(0.11).at(0, 3.2, 0.45));
    toy.add(torso, DEEP_GREEN, spots.laidOn(body, -1, 0, 0).pairedZ());
  }

  private void tail() {
    Chain tail = Chain.of(0.45, rig.hips, tailBase, tailMiddle, tailTip);
    Tube curl =
        Tube.from(-0.3, 1.55, 0, 0.78)
            .to(-1.0, 1.15, 0, 0.58)
            .to(-1.47, 1.2, 0, 0.43)
            .to(-1.76, 1.8, 0, 0.29)
            .to(-1.74, 2.75, 0, 0.1);
    toy.add(tail, GREEN, curl.shape(12, 3));
    toy.add(tail, Paint.ORANGE, spike(0.46, 15).at(-1.22, 1.62, 0));

    toy.add(tail, Paint.ORANGE, spike(0.3, 80).at(-1.97, 2.0, 0));
    toy.add(tail, Paint.ORANGE, spike(0.27, 68).at(-1.89, 2.42, 0));
    toy.add(tail, Paint.ORANGE, spike(0.3, 112).at(-1.92, 1.52, 0));
  }

  private void head() {
    Shape skull = pebble(0.95, 0.86, 1.05, 22).at(0.2, 4.32, 0);
    Shape snout = smiling(pebble(0.84, 0.47, 0.92, 24).at(1.0, 4.12, 0));
    toy.add(rig.head, GREEN, skull).add(rig.head, LIGHT_GREEN, snout);
    Shape nostril = ellipsoid(0.09, 0.05, 0.1, 8).at(1.58, 0, 0.28).laidOn(snout, 0, 1, 0);
    toy.add(rig.head, DEEP_GREEN, nostril.pairedZ());
    Shape cheek = patch(0.13, 0.2, 0.02, 10).turnedY(-90).at(0.55, 4.28, 0);
    toy.add(rig.head, BLUSH, cheek.laidOn(skull, 0, 0, 1).pairedZ());
    Tube horn =
        Tube.from(-0.05, 4.9, 0.6, 0.24).to(-0.12, 5.26, 0.8, 0.18).to(-0.08, 5.53, 0.8, 0.07);
    toy.add(rig.head, Paint.CREAM, horn.shape(10, 3).pairedZ());
    toy.add(rig.head, Paint.ORANGE, spike(0.48, 12).at(-0.05, 5.08, 0));
    toy.add(rig.head, Paint.ORANGE, spike(0.62, 48).at(-0.48, 4.76, 0));
    toy.add(rig.head, Paint.ORANGE, spike(0.74, 75).at(-0.64, 4.08, 0));
  }

  private void eyes() {
    Shape socket = ellipsoid(0.44, 0.47, 0.43, 14).at(0.68, 4.84, 0.47);
    toy.add(rig.head, GREEN, socket.pairedZ());
    Eyes.add(
        toy,
        rig,
        IRIS,
        eye -> eye.scaled(0.24, 0.37, 0.34).turnedZ(12).turnedY(-3).at(0.97, 4.85, 0.49));
    Tube brow =
        Tube.from(0.93, 5.19, 0.24, 0.075).to(0.87, 5.27, 0.5, 0.1).to(0.78, 5.17, 0.77, 0.065);
    toy.add(rig.head, DEEP_GREEN, brow.shape(8, 2).pairedZ());
  }

  private void mouth() {
    toy.add(rig.head, Paint.MOUTH, smiling(pebble(0.62, 0.2, 0.7, 12).at(0.85, 3.64, 0)));
    toy.add(rig.jaw, Paint.CREAM, smiling(pebble(0.76, 0.29, 0.8, 18).at(0.88, 3.38, 0)));
    toy.add(rig.jaw, Paint.MOUTH, smiling(pebble(0.6, 0.1, 0.64, 14).at(0.92, 3.59, 0)));
    toy.add(rig.jaw, Paint.TONGUE, ellipsoid(0.38, 0.1, 0.32, 10).at(1.15, 3.63, 0));
    Shape tooth = point(0.13, 0.25, 7).turnedZ(180);
    Shape teeth = tooth.at(1.55, 3.76, 0.36).plus(tooth.scaled(0.8).at(1.24, 3.78, 0.66));
    toy.add(rig.head, Paint.WHITE, smiling(teeth.pairedZ()));
  }

  /** Curls the mouth up toward the cheeks, leaving the top of the snout alone. */
  private static Shape smiling(Shape muzzle) {
    return muzzle.warped(point -> {
      double fromTip = Math.clamp(1.7 - point.x, 0, 1);
      double lift = 0.22 * point.z * point.z + 0.2 * fromTip * fromTip;
      point.y += lift * Timing.ease(point.y, 4.6, 3.7) * Timing.ease(point.y, 2.8, 3.5);
    });
  }

  private void arm(Side side) {
    Tube arm = Tube.from(LIMBS.shoulder(), 0.34).to(LIMBS.elbow(), 0.29).to(LIMBS.hand(), 0.26);
    toy.add(side.wholeArm(), GREEN, side.place(arm.shape(12, 2)));
    toy.add(side.hand(), GREEN, side.place(ellipsoid(0.38, 0.35, 0.37, 12).at(LIMBS.hand())));
    for (double spread : List.of(-40.0, -4.0, 32.0)) {
      Shape claw = point(0.13, 0.28, 7).at(0, 0.31, 0).turnedX(spread).turnedZ(-115);
      toy.add(side.hand(), Paint.CREAM, side.place(claw.at(LIMBS.hand())));
    }
  }

  private void leg(Side side) {
    Tube leg = Tube.from(LIMBS.hip(), 0.64).to(0.12, 0.9, 0.79, 0.52).to(0.1, 0.5, 0.82, 0.42);
    toy.add(side.wholeLeg(), GREEN, side.place(leg.shape(12, 2)));
    Shape foot = grounded(pebble(0.75, 0.38, 0.55, 14).at(0.28, 0.26, 0));
    toy.add(side.foot(), GREEN, side.place(foot.turnedY(-12).at(0.1, 0, 0.82)));
    for (double spread : List.of(-30.0, 0.0, 30.0)) {
      Shape toe = point(0.18, 0.36, 7).turnedZ(-95).at(0.62, 0.2, 0).turnedY(spread).at(0.32, 0, 0);
      toy.add(side.foot(), Paint.CREAM, side.place(toe.turnedY(-12).at(0.1, 0, 0.82)));
    }
  }

  /** A plate on the back, leaning this many degrees toward the tail. */
  private static Shape spike(double height, double lean) {
    return point(0.55 * height, height, 8).scaled(1, 1, 0.6).turnedZ(lean);
  }

  private static Shape spot(double radius) {
    return patch(radius, radius * 0.8, 0.02, 9).turnedY(180);
  }

  private void wag(Posture posture, double sway, double bounce) {
    posture.of(tailBase).turnY(9 * sway).turnZ(-2 - 3 * bounce);
    posture.of(tailMiddle).turnX(12 * sway).turnY(10 * sway).turnZ(-4 * bounce);
    posture.of(tailTip).turnX(18 * sway).turnZ(-10 * bounce);
  }
}
