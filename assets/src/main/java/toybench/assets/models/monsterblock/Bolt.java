package toybench.assets.models.monsterblock;

import static toybench.assets.models.Features.patch;
import static toybench.assets.models.Features.smiling;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import org.joml.Vector3d;
import toybench.assets.models.monsterblock.MonsterClips.Manner;
import toybench.assets.models.monsterblock.MonsterRig.Limbs;
import toybench.assets.models.monsterblock.MonsterRig.Side;
import toybench.assets.models.monsterblock.MonsterRig.Trunk;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Posture;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Bolt, a blue wind-up robot 4.9 high, with an aerial on his head and a key in his back. */
public final class Bolt {
  private static final int BLUE = 0x3F94E8;
  private static final int PALE_BLUE = 0xB9E2FA;
  private static final int NAVY = 0x28508F;
  private static final int IRIS = 0x19B8C9;

  private static final Trunk TRUNK =
      new Trunk(
          new Vector3d(0, 1.3, 0),
          new Vector3d(0, 1.6, 0),
          new Vector3d(0, 3.0, 0),
          new Vector3d(0.1, 3.3, 0),
          new Vector3d(0.75, 3.8, 0));
  private static final Limbs LIMBS =
      new Limbs(
          new Vector3d(0, 2.6, 1.15),
          new Vector3d(0, 2.0, 1.32),
          new Vector3d(0.5, 1.4, 1.3),
          new Vector3d(0, 1.25, 0.5),
          new Vector3d(0, 0.5, 0.58));

  private final ModelBuilder toy = new ModelBuilder();
  private final MonsterRig rig = new MonsterRig(TRUNK, LIMBS);
  private final Joint aerial = rig.skeleton.joint("aerial", rig.head, 0, 4.3, 0);
  private final Joint key = rig.skeleton.joint("key", rig.spine, -0.8, 2.3, 0);

  private Bolt() {
    body();
    head();
    face();
    for (Side side : rig.sides()) {
      arm(side);
      leg(side);
    }
  }

  public static Model animated() {
    Bolt bolt = new Bolt();
    MonsterClips.addTo(bolt.rig, new Manner(38, 62, 12, bolt::rattle));
    return bolt.toy.build(bolt.rig.skeleton);
  }

  private void body() {
    toy.add(rig.hips, NAVY, roundedBox(1.1, 0.5, 1.5, 0.22, 2).at(0, 1.3, 0));
    toy.add(rig.spine, BLUE, roundedBox(1.45, 1.45, 1.85, 0.4, 4).at(0, 2.22, 0));
    toy.add(rig.spine, Paint.CREAM, cylinder(0.5, 0.12, 28).turnedZ(90).at(0.72, 2.22, 0));
    toy.add(rig.spine, NAVY, cylinder(0.42, 0.12, 28).turnedZ(90).at(0.74, 2.22, 0));
    toy.add(rig.spine, Paint.YELLOW, lightning().scaled(0.37).turnedY(90).at(0.8, 2.22, 0));
    toy.add(rig.spine, NAVY, cylinder(0.42, 0.3, 12).at(0, 3.0, 0));
    toy.add(rig.spine, NAVY, roundedBox(0.3, 0.85, 1.05, 0.12, 2).at(-0.7, 2.25, 0));
    toy.add(key, Paint.YELLOW, cylinder(0.11, 0.55, 8).turnedZ(90).at(-1.0, 2.3, 0));
    toy.add(key, Paint.YELLOW, torus(0.23, 0.1, 14, 6).at(-1.2, 2.3, 0.31).pairedZ());
  }

  private static Shape lightning() {
    return Outline.from(0.35, 1)
        .to(-0.6, -0.15)
        .to(-0.08, -0.15)
        .to(-0.35, -1)
        .to(0.6, 0.2)
        .to(0.08, 0.2)
        .extruded(0.25);
  }

  private void head() {
    toy.add(rig.head, BLUE, roundedBox(1.55, 1.38, 2.0, 0.36, 4).at(0, 3.7, 0));
    toy.add(rig.head, Paint.CREAM, cylinder(0.36, 0.16, 20).turnedX(90).at(0, 3.7, 1.03).pairedZ());
    toy.add(rig.head, Paint.ORANGE, sphere(0.24, 14).turnedX(90).at(0, 3.7, 1.05).pairedZ());
    for (double y : List.of(3.55, 3.72, 3.89)) {
      toy.add(rig.head, NAVY, box(0.06, 0.08, 0.8).at(-0.77, y, 0));
    }
    toy.add(rig.head, Paint.CREAM, cylinder(0.26, 0.12, 12).at(0, 4.4, 0));
    toy.add(aerial, NAVY, cylinder(0.055, 0.35, 6).at(0, 4.5, 0));
    toy.add(aerial, Paint.RED, sphere(0.17, 14).at(0, 4.73, 0));
  }

  private void face() {
    toy.add(
        rig.head,
        Paint.CREAM,
        roundedBox(0.7, 1.1, 1.66, 0.3, 5).scaled(0.5, 1, 1).at(0.68, 3.68, 0));
    Eyes.add(toy, rig, IRIS, eye -> eye.scaled(0.13, 0.29, 0.27).turnedZ(6).at(0.84, 3.8, 0.37));
    Shape brow = roundedBox(0.24, 0.11, 0.44, 0.05, 1).turnedX(-4).at(0.76, 4.16, 0.38);
    toy.add(rig.head, NAVY, brow.pairedZ());
    Shape lowerHalf = patch(0.2, 0.36, 0.03, 16).warped(p -> p.y = Math.min(p.y, 0.02));
    Shape smile = smiling(lowerHalf, 0.5);
    toy.add(rig.head, Paint.INK, smile.at(0.85, 3.44, 0));
    toy.add(rig.head, Paint.WHITE, box(0.04, 0.06, 0.32).at(0.87, 3.425, 0));
    toy.add(rig.head, Paint.TONGUE, patch(0.05, 0.13, 0.02, 10).at(0.88, 3.305, 0));
    toy.add(rig.head, Paint.TONGUE, patch(0.07, 0.1, 0.03, 12).at(0.84, 3.43, 0.57).pairedZ());
  }

  private void arm(Side side) {
    toy.add(side.arm(), PALE_BLUE, side.place(sphere(0.4, 18).at(LIMBS.shoulder())));
    Tube hose = Tube.from(LIMBS.shoulder(), 0.22).to(LIMBS.elbow(), 0.22).to(0.2, 1.75, 1.31, 0.22);
    toy.add(side.wholeArm(), NAVY, side.place(hose.shape(8, 2)));
    // The gauntlet is drawn hanging straight down, then swung into line.
    Shape gauntlet =
        Outline.from(0, 0.08)
            .to(0.4, 0.08)
            .to(0.42, 0.3)
            .to(0.34, 0.62)
            .to(0.22, 0.74)
            .to(0, 0.76)
            .spun(14);
    toy.add(side.forearm(), BLUE, atHand(side, gauntlet));
    toy.add(side.forearm(), Paint.YELLOW, atHand(side, torus(0.37, 0.08, 14, 6).at(0, 0.1, 0)));
    toy.add(side.hand(), NAVY, atHand(side, sphere(0.28, 8)));
    Tube finger = Tube.from(0.14, 0, 0, 0.15).to(0.3, -0.26, 0, 0.14).to(0.17, -0.52, 0, 0.09);
    for (double around : List.of(30.0, 150.0, 270.0)) {
      toy.add(side.hand(), Paint.CREAM, atHand(side, finger.shape(7, 2).turnedY(around)));
    }
  }

  private static Shape atHand(Side side, Shape shape) {
    return side.place(shape.turnedZ(40).at(LIMBS.hand()));
  }

  private void leg(Side side) {
    Tube leg = Tube.from(LIMBS.hip(), 0.3).to(LIMBS.ankle(), 0.3);
    toy.add(side.wholeLeg(), PALE_BLUE, side.place(leg.shape(10, 4)));
    toy.add(side.wholeLeg(), NAVY, side.place(torus(0.3, 0.06, 10, 4).at(0, 0.88, 0.54)));
    toy.add(
        side.foot(), BLUE, side.place(roundedBox(1.25, 0.62, 0.88, 0.28, 3).at(0.18, 0.35, 0.6)));
    toy.add(
        side.foot(),
        Paint.CREAM,
        side.place(roundedBox(1.32, 0.66, 0.94, 0.3, 3).scaled(1, 0.36, 1).at(0.18, 0.12, 0.6)));
  }

  private void rattle(Posture posture, double sway, double bounce) {
    posture.of(aerial).turnX(20 * sway).turnZ(15 * bounce);
    posture.of(key).turnX(50 * sway + 30 * bounce);
  }
}
