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

/** Bongo, an orange gorilla 4.5 high: all shoulders and fists, with a quiff and sweatbands. */
public final class Bongo {
  private static final int FUR = 0xF5822A;
  private static final int LIGHT_FUR = 0xFFB05A;
  private static final int DARK_FUR = 0xB8491A;
  private static final int SKIN = 0xFFD9A8;
  private static final int DARK_SKIN = 0xE3A370;
  private static final int IRIS = 0x7A4420;

  private static final Trunk TRUNK =
      new Trunk(
          new Vector3d(-0.3, 1.1, 0),
          new Vector3d(-0.25, 1.6, 0),
          new Vector3d(0.1, 2.95, 0),
          new Vector3d(0.4, 3.0, 0),
          new Vector3d(0.9, 3.6, 0));
  private static final Limbs LIMBS =
      new Limbs(
          new Vector3d(-0.1, 2.6, 1.05),
          new Vector3d(-0.1, 1.85, 1.3),
          new Vector3d(0.42, 1.05, 1.24),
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
    MonsterClips.addTo(bongo.rig, new Manner(28, 10, bongo::toss));
    return bongo.toy.build(bongo.rig.skeleton);
  }

  private void body() {
    Chain torso = Chain.of(0.5, rig.hips, rig.spine);
    Shape body =
        Tube.from(-0.32, 1.3, 0, 0.72)
            .to(-0.25, 1.75, 0, 0.85)
            .to(-0.18, 2.25, 0, 1.0)
            .shape(20, 2)
            .scaled(0.95, 1, 1.12);
    toy.add(torso, FUR, body);
    toy.add(torso, SKIN, patch(0.55, 0.52, 0.07, 16).at(0, 1.5, 0).laidOn(body, 1, 0, 0));
    Shape pectoral = patch(0.38, 0.42, 0.15, 16).at(0, 2.22, 0.37).laidOn(body, 1, 0, 0);
    toy.add(torso, SKIN, pectoral.pairedZ());
    toy.add(torso, DARK_SKIN, patch(0.06, 0.06, 0.03, 7).at(0.07, 1.35, 0).laidOn(body, 1, 0, 0));
    Shape saddle = patch(0.8, 0.62, 0.05, 24).turnedY(180).at(0, 2.05, 0);
    toy.add(torso, LIGHT_FUR, saddle.laidOn(body, -1, 0, 0));
    for (double y : List.of(1.75, 2.1, 2.45)) {
      Tube stripe =
          Tube.from(0, y + 0.14, -0.36, 0.03).to(0, y, 0, 0.075).to(0, y + 0.14, 0.36, 0.03);
      toy.add(torso, DARK_FUR, stripe.shape(5, 3).at(-0.04, 0, 0).laidOn(body, -1, 0, 0));
    }
  }

  private void head() {
    Shape skull =
        Tube.from(0.25, 3.3, 0, 0.76).to(0.18, 3.62, 0, 0.58).shape(20, 1).scaled(1, 1, 1.08);
    toy.add(rig.head, FUR, skull);
    toy.add(
        rig.head, SKIN, ellipsoid(0.3, 0.42, 0.38, 12).turnedZ(15).at(0.68, 3.55, 0.27).pairedZ());
    Eyes.add(
        toy,
        rig,
        IRIS,
        eye -> eye.scaled(0.14, 0.25, 0.22).turnedZ(15).turnedY(-12).at(0.92, 3.62, 0.27));
    Tube brow =
        Tube.from(0.96, 3.83, 0.08, 0.085).to(0.87, 3.94, 0.34, 0.11).to(0.68, 3.88, 0.6, 0.07);
    toy.add(rig.head, DARK_FUR, brow.shape(7, 2).pairedZ());
    toy.add(
        rig.head, FUR, ellipsoid(0.13, 0.27, 0.24, 10).turnedY(-25).at(0.2, 3.5, 0.88).pairedZ());
    toy.add(
        rig.head, SKIN, ellipsoid(0.08, 0.18, 0.15, 8).turnedY(-25).at(0.28, 3.5, 0.93).pairedZ());
    Tube lock = Tube.from(0, 0, 0, 0.2).to(0, 0.27, 0, 0.15).to(0.2, 0.46, 0, 0.04);
    toy.add(quiff, DARK_FUR, lock.shape(8, 2).at(0.3, 4.0, 0));
    toy.add(quiff, DARK_FUR, lock.shape(8, 2).turnedZ(32).at(0.05, 3.98, 0));
    toy.add(quiff, DARK_FUR, lock.shape(8, 2).turnedZ(68).at(-0.18, 3.88, 0));
  }

  private void mouth() {
    toy.add(rig.head, SKIN, pebble(0.46, 0.24, 0.6, 16).at(0.88, 3.2, 0));
    toy.add(rig.head, DARK_SKIN, pebble(0.15, 0.11, 0.24, 10).at(1.19, 3.39, 0));
    toy.add(rig.head, Paint.MOUTH, ellipsoid(0.05, 0.05, 0.06, 6).at(1.3, 3.41, 0.1).pairedZ());
    toy.add(rig.head, Paint.MOUTH, pebble(0.4, 0.2, 0.52, 12).at(0.83, 2.95, 0));
    toy.add(rig.head, Paint.WHITE, pebble(0.36, 0.09, 0.46, 12).at(0.92, 3.0, 0));
    toy.add(rig.jaw, SKIN, pebble(0.5, 0.2, 0.58, 16).turnedZ(-10).at(0.85, 2.72, 0));
    toy.add(rig.jaw, Paint.TONGUE, ellipsoid(0.28, 0.07, 0.28, 8).turnedZ(-10).at(0.98, 2.87, 0));
    toy.add(rig.jaw, Paint.WHITE, point(0.09, 0.27, 6).turnedZ(-12).at(1.2, 2.78, 0.32).pairedZ());
  }

  private void arm(Side side) {
    Tube arm = Tube.from(LIMBS.shoulder(), 0.56).to(LIMBS.elbow(), 0.4).to(0.22, 1.35, 1.26, 0.42);
    toy.add(side.wholeArm(), FUR, side.place(arm.shape(14, 3)));
    Shape tuft = point(0.16, 0.36, 6).turnedZ(110);
    Shape tufts = tuft.at(-0.42, 1.85, 1.32).plus(tuft.scaled(0.8).at(-0.3, 1.58, 1.3));
    toy.add(side.forearm(), DARK_FUR, side.place(tufts));
    // The fist is drawn hanging straight down from the wrist, then swung into line.
    toy.add(
        side.forearm(),
        Paint.TEAL,
        atFist(side, torus(0.42, 0.11, 14, 6).scaled(1, 1.4, 1).at(0, 0.42, 0)));
    toy.add(side.hand(), SKIN, atFist(side, pebble(0.5, 0.46, 0.5, 14).at(0, -0.05, 0)));
    for (double z : List.of(-0.36, -0.12, 0.12, 0.36)) {
      Shape finger = capsule(0.16, 0.78, 8).turnedZ(90).at(0.06, -0.42 + 0.12 * Math.abs(z), z);
      toy.add(side.hand(), SKIN, atFist(side, finger));
    }
    toy.add(
        side.hand(), SKIN, atFist(side, capsule(0.17, 0.6, 8).turnedZ(15).at(0.25, -0.1, -0.45)));
  }

  private static Shape atFist(Side side, Shape shape) {
    return side.place(shape.turnedZ(33).at(LIMBS.hand()));
  }

  private void leg(Side side) {
    Tube leg = Tube.from(LIMBS.hip(), 0.48).to(-0.25, 0.68, 0.56, 0.41).to(-0.35, 0.36, 0.58, 0.33);
    toy.add(side.wholeLeg(), FUR, side.place(leg.shape(12, 2)));
    toy.add(
        side.foot(), SKIN, side.place(grounded(pebble(0.55, 0.24, 0.38, 12).at(-0.12, 0.17, 0.6))));
    for (double z : List.of(0.37, 0.6, 0.82)) {
      toy.add(side.foot(), SKIN, side.place(ellipsoid(0.17, 0.13, 0.13, 7).at(0.38, 0.14, z)));
    }
  }

  private void toss(Posture posture, double sway, double bounce) {
    posture.of(quiff).turnX(14 * sway).turnZ(12 * bounce);
  }
}
