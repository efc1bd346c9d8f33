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
import toybench.engine.model.kit.Tube;

/** Munch, a green dinosaur 5.6 high. His tail curls up, so that he can turn round in an avenue. */
public final class Munch {
  private static final int GREEN = 0x6CC24A;
  private static final int LIGHT_GREEN = 0x86D258;
  private static final int DEEP_GREEN = 0x3C8F3E;
  private static final int BELLY_LINE = 0xE8C98C;
  private static final int IRIS = 0xB5651D;

  private static final Trunk TRUNK =
      new Trunk(
          new Vector3d(0.1, 1.5, 0),
          new Vector3d(0.1, 2.2, 0),
          new Vector3d(0.15, 3.55, 0),
          new Vector3d(0.3, 3.75, 0),
          new Vector3d(0.9, 4.78, 0));
  private static final Limbs LIMBS =
      new Limbs(
          new Vector3d(0.3, 3.0, 0.85),
          new Vector3d(0.4, 2.55, 1.25),
          new Vector3d(0.88, 2.3, 1.33),
          new Vector3d(0.1, 1.4, 0.7),
          new Vector3d(0.1, 0.4, 0.82));

  private final ModelBuilder toy = new ModelBuilder();
  private final MonsterRig rig = new MonsterRig(TRUNK, LIMBS);
  private final Joint tailBase = rig.skeleton.joint("tail.1", rig.hips, -0.75, 1.3, 0);
  private final Joint tailMiddle = rig.skeleton.joint("tail.2", tailBase, -1.42, 1.15, 0);
  private final Joint tailTip = rig.skeleton.joint("tail.3", tailMiddle, -1.82, 1.85, 0);

  private Munch() {
    body();
    tail();
    head();
    mouth();
    for (Side side : rig.sides()) {
      arm(side);
      leg(side);
    }
  }

  public static Model animated() {
    Munch munch = new Munch();
    MonsterClips.addTo(munch.rig, new Manner(40, 22, munch::wag));
    return munch.toy.build(munch.rig.skeleton);
  }

  public static Model still() {
    return new Munch().toy.build();
  }

  private void body() {
    Shape body =
        Tube.from(0.1, 1.85, 0, 1.13)
            .to(0.12, 2.5, 0, 1.05)
            .to(0.14, 3.15, 0, 0.84)
            .to(0.15, 3.8, 0, 0.7)
            .shape(20, 2);
    Shape belly = patch(1.15, 0.7, 0.08, 24).at(0, 2.2, 0).laidOn(body, 1, 0, 0);
    Chain torso = rig.torso();
    toy.add(torso, GREEN, body).add(torso, Paint.CREAM, belly);
    for (double y = 1.55; y < 3; y += 0.42) {
      double half = 0.6 * Math.sqrt(1 - (y - 2.2) * (y - 2.2) / 1.3);
      Tube line = Tube.from(0, y + 0.04, -half, 0.02).to(0, y, 0, 0.03).to(0, y + 0.04, half, 0.02);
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
            .to(-1.52, 1.2, 0, 0.43)
            .to(-1.83, 1.8, 0, 0.29)
            .to(-1.82, 2.6, 0, 0.12);
    toy.add(tail, GREEN, curl.shape(12, 3));
    toy.add(tail, Paint.ORANGE, spike(0.5, 25).at(-1.15, 1.62, 0));
    toy.add(tail, Paint.ORANGE, spike(0.55, -5).at(-1.82, 2.58, 0));
    toy.add(tail, Paint.ORANGE, point(0.14, 0.4, 6).turnedX(55).at(-1.82, 2.35, 0.1).pairedZ());
  }

  private void head() {
    Shape skull = pebble(0.92, 0.85, 0.98, 20).at(0.2, 4.35, 0);
    Shape snout = pebble(0.85, 0.43, 0.86, 20).at(1.0, 4.15, 0);
    toy.add(rig.head, GREEN, skull).add(rig.head, LIGHT_GREEN, snout);
    Shape nostril = ellipsoid(0.09, 0.07, 0.1, 8).at(1.6, 0, 0.3).laidOn(snout, 0, 1, 0);
    toy.add(rig.head, DEEP_GREEN, nostril.pairedZ());
    Eyes.add(
        toy,
        rig,
        IRIS,
        eye -> eye.scaled(0.24, 0.36, 0.32).turnedZ(16).turnedY(-20).at(0.92, 4.8, 0.46));
    Tube brow =
        Tube.from(0.98, 5.1, 0.17, 0.09).to(0.86, 5.21, 0.48, 0.115).to(0.66, 5.15, 0.78, 0.07);
    toy.add(rig.head, DEEP_GREEN, brow.shape(7, 2).pairedZ());
    Tube horn =
        Tube.from(0.12, 4.95, 0.55, 0.22).to(0.06, 5.28, 0.72, 0.16).to(0.12, 5.55, 0.72, 0.05);
    toy.add(rig.head, Paint.CREAM, horn.shape(8, 2).pairedZ());
    Shape cheek = patch(0.13, 0.2, 0.02, 10).turnedY(-90).at(0.85, 4.15, 0);
    toy.add(rig.head, Paint.TONGUE, cheek.laidOn(skull.plus(snout), 0, 0, 1).pairedZ());
    toy.add(rig.head, Paint.ORANGE, spike(0.48, 10).at(0, 5.1, 0));
    toy.add(rig.head, Paint.ORANGE, spike(0.62, 45).at(-0.45, 4.8, 0));
    toy.add(rig.head, Paint.ORANGE, spike(0.74, 75).at(-0.62, 4.1, 0));
  }

  private void mouth() {
    toy.add(rig.head, Paint.MOUTH, pebble(0.7, 0.24, 0.7, 12).at(0.85, 3.76, 0));
    toy.add(rig.jaw, Paint.CREAM, pebble(0.78, 0.26, 0.77, 16).turnedZ(-10).at(0.85, 3.46, 0));
    toy.add(rig.jaw, Paint.MOUTH, pebble(0.62, 0.1, 0.62, 12).turnedZ(-10).at(0.9, 3.64, 0));
    toy.add(rig.jaw, Paint.TONGUE, ellipsoid(0.4, 0.1, 0.32, 10).turnedZ(-10).at(1.15, 3.67, 0));
    Shape tooth = point(0.11, 0.28, 6).turnedZ(180);
    Shape teeth =
        tooth
            .at(1.64, 3.86, 0.17)
            .plus(tooth.scaled(1.25).at(1.52, 3.87, 0.48))
            .plus(tooth.at(1.2, 3.86, 0.69));
    toy.add(rig.head, Paint.WHITE, teeth.pairedZ());
  }

  private void arm(Side side) {
    Tube arm = Tube.from(LIMBS.shoulder(), 0.34).to(LIMBS.elbow(), 0.29).to(LIMBS.hand(), 0.26);
    toy.add(side.wholeArm(), GREEN, side.place(arm.shape(10, 2)));
    toy.add(side.hand(), GREEN, side.place(ellipsoid(0.35, 0.31, 0.33, 10).at(LIMBS.hand())));
    for (double spread : List.of(-38.0, 0.0, 38.0)) {
      Shape claw = point(0.11, 0.3, 6).at(0, 0.28, 0).turnedX(spread).turnedZ(-115);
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
