package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.around;
import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.ring;
import static toybench.assets.models.oddarms.heroes.Marks.stuck;
import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.CREAM;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.LEATHER;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.RED;
import static toybench.assets.models.oddarms.heroes.Paint.STEEL;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.torus;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.assets.models.Features;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Mushroom Hero: a spotted red cap worn well back, a small cape, a toy sword and a shield. */
final class Shroom {
  private static final int GILLS = 0xF2C9A0;
  private static final int IRIS = 0xC9772E;

  private static final Vector3dc SHOULDER = new Vector3d(0.34, 0.86, 0);
  private static final Vector3dc HIP = new Vector3d(0.2, 0.42, 0);
  private static final Vector3dc HAND = new Vector3d(0.68, 0.7, 0.26);

  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.42, 0.1), new HeroRig.Build(new Vector3d(0, 1, 0), SHOULDER, HIP));

  private Shroom() {}

  static Model model() {
    Shroom shroom = new Shroom();
    shroom.head();
    shroom.cap();
    shroom.body();
    shroom.cape();
    shroom.swordAndShield();
    return shroom.figure.build(Gait.STRIDE);
  }

  private void head() {
    Shape stalk = pebble(0.6, 0.54, 0.54, 20);
    figure.head(CREAM, stalk);
    Face face = new Face(figure, stalk);
    face.beadEyes(0.24, 0.02, 0.125, IRIS);
    face.brows(0.25, 0.26, 0.02, LEATHER);
    face.grin(-0.17, 0.12, 0.14);
    face.cheeks(0.41, -0.17, PINK);
  }

  private void cap() {
    Joint cap = figure.headJoint("cap", 0, 0.4, -0.1);
    Shape dome = ellipsoid(1.04, 0.72, 0.96, 26).warped(point -> point.y *= point.y < 0 ? 0.2 : 1);
    Shape spots =
        stuck(oval(0.25, 0.22), dome, 0, 33)
            .plus(stuck(oval(0.2, 0.18), dome, 58, 22).pairedX())
            .plus(stuck(oval(0.17, 0.17), dome, 75, 60).pairedX())
            .plus(stuck(oval(0.2, 0.17), dome, 125, 22).pairedX())
            .plus(stuck(oval(0.23, 0.21), dome, 180, 42));
    Shape gills = around(16, ellipsoid(0.22, 0.04, 0.05, 5).at(0.66, -0.1, 0));
    figure.head(cap, RED, worn(dome));
    figure.head(cap, WHITE, worn(spots));
    figure.head(cap, CREAM, worn(ellipsoid(0.97, 0.13, 0.9, 14).at(0, -0.05, 0)));
    figure.head(cap, GILLS, worn(gills.at(0, -0.03, 0)));
    figure.move(
        (posture, beat) -> posture.of(cap).stretch(0.07 * beat.effort() * beat.wave(2, 0.4)));
  }

  private static Shape worn(Shape cap) {
    return cap.turnedX(-15).at(0, 0.5, -0.16);
  }

  private void body() {
    figure.body(CREAM, pebble(0.4, 0.38, 0.36, 14).at(0, 0.68, 0));
    figure.body(LEATHER, torus(0.38, 0.05, 14, 4).scaled(1, 1.4, 0.9).at(0, 0.54, 0));
    figure.body(GOLD, Features.star(0.12, 0.07).at(0, 0.55, 0.39));
    figure.arms(CREAM, Gear.limb(SHOULDER, HAND, 0.115));
    figure.legs(CREAM, Gear.limb(HIP, new Vector3d(0.22, 0.2, 0), 0.13));
    figure.legs(LEATHER, pebble(0.18, 0.16, 0.26, 10).at(0.23, 0.11, 0.06));
  }

  private void cape() {
    Joint cape = figure.bodyJoint("cape", 0, 0.98, -0.25);
    Shape cloth =
        pebble(0.52, 0.38, 0.04, 14)
            .warped(point -> {
              double drop = 0.38 - point.y;
              point.x *= 0.7 + 1.1 * drop;
              point.z += 0.45 * point.x * point.x - 0.5 * drop;
            });
    figure.add(cape, BLUE, cloth.at(0, 0.64, -0.36));
    figure.body(BLUE, torus(0.36, 0.09, 12, 5).turnedX(8).at(0, 0.92, 0.04));
    figure.move((posture, beat) ->
        posture.of(cape).turnX((beat.running() ? 30 : 6) + 12 * beat.effort() * beat.wave(2, 0.2)));
  }

  private void swordAndShield() {
    Shape blade =
        Outline.from(-0.09, 0.16)
            .to(0.09, 0.16)
            .to(0.1, 0.7)
            .to(0, 0.86)
            .to(-0.1, 0.7)
            .extruded(0.06);
    Shape hilt = capsule(0.055, 0.42, 6).turnedZ(90).at(0, 0.16, 0).plus(capsule(0.05, 0.4, 6));
    figure.rightHand(STEEL, blade.pointing(-0.5, 1, 0.15).at(-HAND.x(), HAND.y(), HAND.z()));
    figure.rightHand(GOLD, hilt.pointing(-0.5, 1, 0.15).at(-HAND.x(), HAND.y(), HAND.z()));
    figure.leftHand(BLUE, strapped(ellipsoid(0.28, 0.28, 0.07, 10)));
    figure.leftHand(
        GOLD, strapped(ring(0.28, 0.045, 14).plus(Features.star(0.15, 0.06).at(0, 0, 0.06))));
  }

  private static Shape strapped(Shape shield) {
    return shield.at(0, 0, 0.15).turnedX(-20).turnedY(30).at(HAND);
  }
}
