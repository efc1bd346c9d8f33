package toybench.assets.models.bisonlaunch;

import static toybench.assets.models.Features.point;
import static toybench.assets.models.Features.star;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.sphere;

import toybench.assets.models.bisonlaunch.BisonRig.Side;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** The bison: a masked wrestler who is nearly all chest and shoulders. */
final class Luchador {
  private final BisonRig rig = new BisonRig();
  private final ModelBuilder toy = new ModelBuilder().gloss(0.35);

  private Luchador() {}

  static Model model() {
    return new Luchador().build();
  }

  private Model build() {
    torso();
    hump();
    trunksAndBelt();
    tail();
    for (Side side : rig.sides) {
      arm(side);
      leg(side);
    }
    new BisonHead(toy, rig).addAll();
    new BisonClips(rig).addAll();
    return toy.build(rig.skeleton);
  }

  private void inked(Joint joint, int colour, Shape shape) {
    toy.add(joint, colour, shape);
    toy.add(joint, InkLine.COLOUR, InkLine.round(shape));
  }

  private void torso() {
    Shape trunk =
        Outline.from(0, -0.35)
            .to(0.36, -0.3)
            .to(0.42, -0.08)
            .to(0.6, 0.18)
            .to(0.8, 0.48)
            .to(0.72, 0.78)
            .to(0.4, 0.95)
            .to(0, 1)
            .spun(12);
    inked(rig.chest, Paint.FUR, trunk.scaled(0.7, 1, 1));
    Shape pec = pebble(0.2, 0.23, 0.32, 10).turnedY(-16).at(0.44, 0.42, 0.31);
    toy.add(rig.chest, Paint.TAN, pec.pairedZ());
    toy.add(rig.chest, Paint.MANE, InkLine.round(pec).pairedZ());
    for (int row = 0; row < 2; row++) {
      Shape muscle = pebble(0.1, 0.085, 0.135 - 0.015 * row, 8).turnedZ(-20);
      toy.add(
          rig.chest,
          Paint.TAN,
          muscle.at(0.37 - 0.07 * row, 0.11 - 0.15 * row, 0.13 - 0.01 * row).pairedZ());
    }
  }

  private void hump() {
    inked(rig.chest, Paint.MANE, ellipsoid(0.62, 0.64, 0.78, 10).at(-0.2, 0.98, 0));
    for (int row = 0; row < 3; row++) {
      for (int lock = -2; lock <= 2; lock++) {
        Shape shag = point(0.2, 0.42, 4).turnedZ(42).at(0, 0.52, 0).creased(30);
        Shape placed = shag.turnedX(33 * lock + 8 * (row - 1)).turnedZ(5 + 38 * row);
        inked(
            rig.chest,
            (row + lock) % 2 == 0 ? Paint.MANE : 0x8F4A20,
            placed.scaled(1, 1, 1.22).at(-0.2, 0.98, 0));
      }
    }
  }

  private void trunksAndBelt() {
    inked(rig.body, Paint.BLUE, pebble(0.35, 0.26, 0.46, 10).at(0, -0.43, 0));
    toy.add(rig.body, Paint.INK, cylinder(0.48, 0.2, 12).scaled(0.78, 1, 1).at(0, -0.25, 0));
    Shape plate = cylinder(1, 0.07, 12).turnedZ(90);
    toy.add(rig.body, Paint.GOLD, plate.scaled(1, 0.19, 0.26).at(0.39, -0.28, 0));
    toy.add(rig.body, Paint.RED, star(0.15, 0.04).turnedY(90).at(0.43, -0.29, 0));
    Shape stud = box(0.16, 0.14, 0.06).turnedY(25).at(0.14, -0.25, 0.43);
    toy.add(rig.body, Paint.GOLD, stud.pairedX().pairedZ());
  }

  private void tail() {
    toy.add(
        rig.tail,
        Paint.FUR,
        Tube.from(-0.3, -0.42, 0, 0.06)
            .to(-0.65, -0.52, 0, 0.05)
            .to(-0.92, -0.32, 0, 0.045)
            .shape(5, 2));
    toy.add(
        rig.tail,
        Paint.MANE,
        point(0.15, 0.36, 6).plus(sphere(0.15, 6)).turnedZ(20).at(-0.95, -0.25, 0));
  }

  private void arm(Side side) {
    double y = BisonRig.SHOULDERS;
    inked(side.arm(), Paint.FUR, side.place(sphere(0.36, 10).at(0, y + 0.03, 0.78)));
    inked(side.arm(), Paint.FUR, side.place(ellipsoid(0.24, 0.24, 0.44, 8).at(0, y - 0.06, 1.16)));
    inked(side.biceps(), 0xE89448, side.place(sphere(0.24, 10).at(0.03, y + 0.12, 1.19)));
    inked(
        side.forearm(),
        Paint.FUR,
        side.place(
            Tube.from(0, y, 1.47, 0.2).to(0, y, 1.62, 0.22).to(0, y, 1.88, 0.15).shape(8, 1)));
    toy.add(
        side.forearm(),
        Paint.WHITE,
        side.place(cylinder(0.205, 0.19, 8).turnedX(90).at(0, y, 1.85)));
    inked(side.forearm(), Paint.FUR, side.place(pebble(0.25, 0.25, 0.23, 8).at(0, y + 0.03, 2.11)));
    for (int finger = -1; finger <= 1; finger++) {
      Shape knuckle = ellipsoid(0.085, 0.16, 0.11, 6).at(0.135 * finger, y + 0.15, 2.22);
      toy.add(side.forearm(), Paint.TAN, side.place(knuckle));
    }
    toy.add(
        side.forearm(),
        Paint.TAN,
        side.place(ellipsoid(0.09, 0.14, 0.09, 6).at(0.2, y + 0.13, 2.07)));
  }

  private void leg(Side side) {
    inked(
        side.leg(),
        Paint.FUR,
        side.place(Tube.from(0, -0.6, 0.25, 0.23).to(0.02, -0.84, 0.28, 0.17).shape(8, 1)));
    inked(side.shin(), Paint.RED, side.place(cylinder(0.18, 0.34, 8).at(0.02, -1.06, 0.28)));
    toy.add(side.shin(), Paint.GOLD, side.place(cylinder(0.21, 0.08, 8).at(0.02, -0.9, 0.28)));
    inked(side.shin(), Paint.RED, side.place(pebble(0.3, 0.13, 0.2, 8).at(0.12, -1.135, 0.28)));
    toy.add(
        side.shin(),
        Paint.WHITE,
        side.place(
            cylinder(1, 0.08, 10).scaled(0.32, 1, 0.22).at(0.12, BisonRig.SOLES + 0.04, 0.28)));
    for (int lace = 0; lace < 2; lace++) {
      toy.add(
          side.shin(),
          Paint.WHITE,
          side.place(box(0.06, 0.035, 0.19).at(0.19 + 0.03 * lace, -0.98 - 0.07 * lace, 0.28)));
    }
  }
}
