package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.pad;
import static toybench.assets.models.oddarms.heroes.Marks.ring;
import static toybench.assets.models.oddarms.heroes.Marks.stuck;
import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.CREAM;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.INK;
import static toybench.assets.models.oddarms.heroes.Paint.LEATHER;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.RED;
import static toybench.assets.models.oddarms.heroes.Paint.STEEL;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.assets.models.Features;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Snail Knight: helmet, lance and shield in front, and behind them a shell with a roof on. */
final class Snail {
  static final int SKIN = 0xD5EE62;
  static final int SHELL = 0xFF8A2E;
  private static final int WHORL = 0xFFE6A8;
  private static final int WINDOW = 0xFFF7A6;

  private static final Vector3dc SHOULDER = new Vector3d(0.32, 0.74, 0.8);
  private static final Vector3dc HOUSE = new Vector3d(0, 1.16, -0.46);

  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.36, 0.86),
          new HeroRig.Build(new Vector3d(0, 0.9, 0.8), SHOULDER, new Vector3d(0, 0, 0)));
  private final Joint shell = figure.bodyJoint("shell", 0, 0.4, -0.4);

  private Snail() {}

  static Model model() {
    Snail snail = new Snail();
    snail.foot();
    snail.head();
    snail.shell();
    snail.roof();
    snail.lanceAndShield();
    return snail.figure.build(Gait.SLIDE);
  }

  private void foot() {
    Tube foot =
        Tube.from(0, 0.08, -1.42, 0.1)
            .to(0, 0.16, -0.7, 0.36)
            .to(0, 0.2, 0.3, 0.42)
            .to(0, 0.38, 0.76, 0.4)
            .to(0, 0.95, 0.82, 0.3);
    figure.body(SKIN, Features.grounded(foot.shape(12, 2).scaled(1.2, 1, 1)));
    figure.body(SKIN, Features.grounded(ellipsoid(0.66, 0.16, 1.3, 18).at(0, 0.04, 0)));
    figure.body(STEEL, torus(0.36, 0.1, 12, 5).scaled(1.1, 1.3, 1).at(0, 0.84, 0.82));
    figure.move((posture, beat) -> {
      double reach = beat.running() ? beat.wave(1, 0) : 0;
      posture.of(figure.rig.body).scale(1, 1 - 0.04 * reach, 1 + 0.08 * reach);
      posture.of(figure.rig.head).turnX(6 * reach);
      posture.of(shell).turnX(5 * beat.effort() * beat.wave(1, 0.3)).turnZ(3 * beat.wave(1, 0));
    });
  }

  private void head() {
    Shape skull = ellipsoid(0.56, 0.48, 0.5, 18);
    figure.head(SKIN, skull);
    Face face = new Face(figure, skull);
    face.beadEyes(0.23, 0.02, 0.125, BLUE);
    face.grin(-0.17, 0.11, 0.12);
    face.cheeks(0.37, -0.17, PINK);
    Outline dome = Outline.from(0.6, -0.04).to(0.57, 0.2).to(0.45, 0.41).to(0.24, 0.55).to(0, 0.6);
    figure.head(STEEL, dome.spun(16).scaled(1, 1, 0.93).turnedX(-38).at(0, 0.03, -0.02));
    figure.head(GOLD, torus(0.58, 0.05, 16, 4).scaled(1, 1, 0.93).turnedX(-38));
    Shape visor = ellipsoid(0.42, 0.15, 0.16, 10);
    Shape slit = oval(0.022, 0.075);
    Shape slits = slit.plus(slit.at(0.13, 0, 0).pairedX()).laidOn(visor, 0, 0, 1);
    figure.head(STEEL, visor.turnedX(-35).at(0, 0.47, 0.28));
    figure.head(INK, slits.turnedX(-35).at(0, 0.47, 0.28));
    Joint feelers = figure.headJoint("feelers", 0, 0.4, 0);
    Tube feeler = Tube.from(0.34, 0.36, 0, 0.07).to(0.5, 0.64, 0.03, 0.05).to(0.66, 0.8, 0.1, 0.05);
    figure.head(
        feelers, SKIN, feeler.shape(6, 2).plus(sphere(0.115, 8).at(0.68, 0.82, 0.11)).pairedX());
    Tube plume = Tube.from(0, 0.55, 0, 0.06).to(0, 0.85, 0, 0.15).to(0, 0.9, -0.26, 0.1);
    figure.head(feelers, RED, plume.shape(8, 2));
    figure.move(
        (posture, beat) -> posture.of(feelers).turnX(14 * beat.effort() * beat.wave(2, 0.2)));
  }

  private void shell() {
    Shape core = ellipsoid(0.92, 0.88, 0.9, 20);
    figure.add(shell, SHELL, core.at(HOUSE));
    Tube whorl = Tube.from(onWhorl(0), 0.05);
    for (int step = 1; step <= 14; step++) {
      whorl = whorl.to(onWhorl(step), 0.065);
    }
    figure.add(shell, WHORL, whorl.shape(6, 3).pairedX().at(HOUSE));
    Shape bars = box(0.03, 0.28, 0.06).plus(box(0.28, 0.03, 0.06)).plus(ring(0.15, 0.03, 8));
    figure.add(shell, WINDOW, oval(0.15, 0.15).turnedY(90).at(0.92, 0, 0).pairedX().at(HOUSE));
    figure.add(shell, LEATHER, bars.turnedY(90).at(0.93, 0, 0).pairedX().at(HOUSE));
    figure.add(shell, BLUE, stuck(pad(0.2, 0.28, 0.04), core, 180, -5).at(HOUSE));
    figure.add(shell, GOLD, sphere(0.04, 5).at(0.1, -0.1, -0.94).at(HOUSE));
  }

  /** A point of the spiral on the shell's side, which has eight steps to a turn. */
  private static Vector3dc onWhorl(int step) {
    double angle = step * Math.PI / 4;
    double fromMiddle = 0.28 + 0.07 * step;
    double radius = StrictMath.sin(fromMiddle);
    return new Vector3d(
            StrictMath.cos(fromMiddle),
            radius * StrictMath.sin(angle),
            radius * StrictMath.cos(angle))
        .mul(0.89);
  }

  private void roof() {
    Shape gable =
        Outline.from(-0.46, 1.7)
            .to(0.46, 1.7)
            .to(0.46, 2.02)
            .to(0, 2.44)
            .to(-0.46, 2.02)
            .extruded(0.9);
    figure.add(shell, CREAM, gable.at(0, 0, HOUSE.z()));
    figure.add(shell, BLUE, oval(0.1, 0.1).at(0, 2.17, 0.45).pairedZ().at(0, 0, HOUSE.z()));
    for (int row = 0; row < 3; row++) {
      Shape tiles =
          box(0.36, 0.08, 1.1).turnedZ(-34).at(0.12 + 0.22 * row, 2.44 - 0.2 * row, HOUSE.z());
      figure.add(shell, RED, tiles.pairedX());
    }
    figure.add(shell, CREAM, box(0.18, 0.4, 0.18).at(0.36, 2.4, -0.7));
    figure.add(shell, LEATHER, box(0.24, 0.07, 0.24).at(0.36, 2.6, -0.7));
  }

  private void lanceAndShield() {
    Vector3dc hand = new Vector3d(0.68, 0.66, 0.98);
    figure.arms(STEEL, Gear.limb(SHOULDER, hand, 0.11));
    Shape lance = cone(0.11, 1.2, 8).at(0, 0.75, 0);
    Shape guard = cone(0.22, 0.24, 8).at(0, 0.22, 0).plus(cylinder(0.05, 0.4, 6).at(0, -0.05, 0));
    figure.rightHand(WHITE, lance.pointing(-0.4, 1, 0.35).at(-hand.x(), hand.y(), hand.z()));
    figure.rightHand(GOLD, guard.pointing(-0.4, 1, 0.35).at(-hand.x(), hand.y(), hand.z()));
    Shape shield =
        Outline.from(0, -0.38)
            .to(0.22, -0.2)
            .to(0.3, 0.04)
            .to(0.3, 0.28)
            .to(0, 0.34)
            .to(-0.3, 0.28)
            .to(-0.3, 0.04)
            .to(-0.22, -0.2)
            .extruded(0.06);
    figure.leftHand(GOLD, strapped(shield.plus(Features.star(0.15, 0.16))).at(hand));
    figure.leftHand(BLUE, strapped(shield.scaled(0.8, 0.82, 1.6)).at(hand));
  }

  private static Shape strapped(Shape shield) {
    return shield.at(0, 0, 0.15).turnedX(-20).turnedY(25);
  }
}
