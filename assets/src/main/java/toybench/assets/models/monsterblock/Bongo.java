package toybench.assets.models.monsterblock;

import static toybench.assets.models.Features.grounded;
import static toybench.assets.models.Features.patch;
import static toybench.assets.models.Features.point;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import org.joml.Vector3d;
import toybench.assets.models.Features;
import toybench.assets.models.monsterblock.MonsterClips.Manner;
import toybench.assets.models.monsterblock.MonsterRig.Limbs;
import toybench.assets.models.monsterblock.MonsterRig.Side;
import toybench.assets.models.monsterblock.MonsterRig.Trunk;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Chain;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Posture;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Shapes;
import toybench.engine.model.kit.Tube;

/** Bongo, an orange gorilla 4.5 high: all shoulders and fists, in wrestling trunks. */
public final class Bongo {
  private static final int FUR = 0xF5822A;
  private static final int CHEST = 0xFFB466;
  private static final int DARK_FUR = 0xB8491A;
  private static final int SKIN = 0xFFD9A8;
  private static final int DARK_SKIN = 0x8A4A2C;
  private static final int IRIS = 0x7A4420;

  private static final Trunk TRUNK =
      new Trunk(
          new Vector3d(-0.3, 1.1, 0),
          new Vector3d(-0.25, 1.6, 0),
          new Vector3d(0.1, 2.95, 0),
          new Vector3d(0.4, 2.9, 0),
          new Vector3d(0.9, 3.6, 0));
  private static final Limbs LIMBS =
      new Limbs(
          new Vector3d(-0.1, 2.6, 1.05),
          new Vector3d(-0.12, 1.9, 1.27),
          new Vector3d(0.44, 1.13, 1.2),
          new Vector3d(-0.35, 1.05, 0.45),
          new Vector3d(-0.35, 0.3, 0.58));

  private final ModelBuilder toy = new ModelBuilder();
  private final MonsterRig rig = new MonsterRig(TRUNK, LIMBS);
  private final Joint quiff = rig.skeleton.joint("quiff", rig.head, 0.2, 4.0, 0);

  private Bongo() {
    body();
    head();
    mouth();
    for (Side side : rig.sides()) {
      arm(side);
      leg(side);
    }
  }

  public static Model animated() {
    Bongo bongo = new Bongo();
    MonsterClips.addTo(bongo.rig, new Manner(28, 60, 5, bongo::toss));
    return bongo.toy.build(bongo.rig.skeleton);
  }

  private void body() {
    Chain torso = Chain.of(0.5, rig.hips, rig.spine);
    Shape body =
        Tube.from(-0.28, 1.35, 0, 0.72)
            .to(-0.22, 1.75, 0, 0.86)
            .to(-0.15, 2.25, 0, 1.0)
            .shape(20, 2)
            .scaled(1, 1, 1.12);
    toy.add(torso, FUR, body);
    toy.add(torso, CHEST, patch(0.48, 0.54, 0.07, 16).at(0, 1.65, 0).laidOn(body, 1, 0, 0));
    Shape pectoral = patch(0.34, 0.42, 0.13, 16).at(0, 2.18, 0.37).laidOn(body, 1, 0, 0);
    toy.add(torso, CHEST, pectoral.pairedZ());
    Shape star = Features.star(0.5, 0.3).turnedY(90).at(0.07, 2.35, 0);
    toy.add(torso, Paint.CREAM, star.laidOn(body, -1, 0, 0));
    Shape trunks = Outline.from(0, 0.55).to(0.5, 0.65).to(0.76, 0.92).to(0.8, 1.25).spun(16);
    Shape belt = torus(0.78, 0.09, 16, 6).at(0, 1.25, 0);
    toy.add(torso, Paint.TEAL, trunks.scaled(1, 1, 1.12).at(-0.28, 0, 0));
    toy.add(torso, Paint.CREAM, belt.scaled(1, 1, 1.12).at(-0.28, 0, 0));
    toy.add(torso, Paint.YELLOW, ellipsoid(0.08, 0.18, 0.24, 8).at(0.58, 1.25, 0));
  }

  private void head() {
    Shape skull =
        Tube.from(0.25, 3.3, 0, 0.8).to(0.2, 3.56, 0, 0.66).shape(20, 1).scaled(1, 1, 1.1);
    toy.add(rig.head, FUR, skull);
    toy.add(rig.head, SKIN, ellipsoid(0.3, 0.32, 0.2, 12).at(0.7, 3.12, 0.53).pairedZ());
    Shape mask = ellipsoid(0.34, 0.45, 0.42, 14).turnedZ(15).at(0.68, 3.57, 0.28);
    toy.add(rig.head, SKIN, mask.pairedZ());
    Eyes.add(
        toy,
        rig,
        IRIS,
        eye -> eye.scaled(0.14, 0.27, 0.24).turnedZ(16).turnedY(-10).at(0.94, 3.64, 0.28));
    Tube brow =
        Tube.from(0.88, 3.93, 0.12, 0.07).to(0.8, 4.0, 0.33, 0.09).to(0.72, 3.9, 0.56, 0.06);
    toy.add(rig.head, DARK_FUR, brow.shape(7, 2).pairedZ());
    Shape ear = Shapes.sphere(1, 12).turnedZ(90);
    toy.add(
        rig.head, FUR, ear.scaled(0.14, 0.29, 0.26).turnedY(-25).at(0.22, 3.52, 0.95).pairedZ());
    Shape innerEar = patch(0.18, 0.15, 0.06, 12).at(0.1, 0, 0.03);
    toy.add(rig.head, SKIN, innerEar.turnedY(-25).at(0.22, 3.52, 0.95).pairedZ());
    Shape lock = Tube.from(0, 0, 0, 0.2).to(0, 0.25, 0, 0.15).to(0.18, 0.42, 0, 0.05).shape(7, 2);
    toy.add(quiff, DARK_FUR, lock.at(0.25, 4.03, 0));
    toy.add(quiff, DARK_FUR, lock.scaled(0.9).turnedX(38).at(0.16, 4.05, 0.1).pairedZ());
    toy.add(quiff, DARK_FUR, lock.turnedZ(45).at(-0.02, 4.03, 0));
  }

  private void mouth() {
    toy.add(rig.head, SKIN, smiling(ellipsoid(0.44, 0.22, 0.64, 20).at(0.86, 3.17, 0)));
    toy.add(rig.head, DARK_SKIN, ellipsoid(0.14, 0.09, 0.21, 10).at(1.15, 3.34, 0));
    toy.add(rig.head, Paint.INK, ellipsoid(0.04, 0.035, 0.05, 6).at(1.25, 3.36, 0.085).pairedZ());
    toy.add(rig.head, Paint.MOUTH, smiling(ellipsoid(0.46, 0.22, 0.48, 14).at(0.74, 2.92, 0)));
    toy.add(rig.head, Paint.WHITE, smiling(pebble(0.34, 0.09, 0.44, 16).at(0.92, 2.99, 0)));
    toy.add(rig.jaw, SKIN, smiling(ellipsoid(0.6, 0.26, 0.66, 20).at(0.8, 2.64, 0)));
    toy.add(rig.jaw, Paint.MOUTH, smiling(ellipsoid(0.44, 0.09, 0.48, 16).at(0.86, 2.82, 0)));
    toy.add(rig.jaw, Paint.WHITE, point(0.08, 0.15, 7).at(1.19, 2.84, 0.3).pairedZ());
    toy.add(rig.jaw, Paint.TONGUE, ellipsoid(0.22, 0.06, 0.22, 10).at(1.02, 2.89, 0));
  }

  private static Shape smiling(Shape muzzle) {
    return Features.smiling(muzzle, 0.55);
  }

  private void arm(Side side) {
    Tube arm = Tube.from(LIMBS.shoulder(), 0.58).to(LIMBS.elbow(), 0.4).to(0.18, 1.45, 1.22, 0.4);
    toy.add(side.wholeArm(), FUR, side.place(arm.shape(16, 2)));

    // The fist is drawn hanging straight down from the wrist, then swung into line.
    toy.add(
        side.forearm(),
        Paint.TEAL,
        atFist(side, torus(0.42, 0.11, 14, 6).scaled(1, 1.4, 1).at(0, 0.42, 0)));
    toy.add(side.hand(), SKIN, atFist(side, pebble(0.5, 0.46, 0.5, 14).at(0, -0.05, 0)));
    for (double z : List.of(-0.36, -0.12, 0.12, 0.36)) {
      Shape finger = capsule(0.17, 0.72, 7).turnedZ(90).at(0.08, -0.38 + 0.15 * Math.abs(z), z);
      toy.add(side.hand(), SKIN, atFist(side, finger));
    }
    toy.add(
        side.hand(), SKIN, atFist(side, capsule(0.17, 0.6, 8).turnedZ(15).at(0.25, -0.1, -0.45)));
  }

  private static Shape atFist(Side side, Shape shape) {
    return side.place(shape.turnedZ(33).at(LIMBS.hand()));
  }

  private void leg(Side side) {
    Tube leg =
        Tube.from(-0.33, 0.85, 0.46, 0.36).to(-0.27, 0.66, 0.55, 0.39).to(-0.33, 0.46, 0.58, 0.34);
    toy.add(side.wholeLeg(), FUR, side.place(leg.shape(12, 2)));
    toy.add(
        side.foot(), SKIN, side.place(grounded(pebble(0.56, 0.27, 0.39, 12).at(-0.13, 0.18, 0.6))));
    for (double z : List.of(0.37, 0.6, 0.82)) {
      toy.add(side.foot(), SKIN, side.place(ellipsoid(0.17, 0.13, 0.13, 7).at(0.38, 0.14, z)));
    }
  }

  private void toss(Posture posture, double sway, double bounce) {
    posture.of(quiff).turnX(14 * sway).turnZ(12 * bounce);
  }
}
