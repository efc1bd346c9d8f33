package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.pad;
import static toybench.assets.models.oddarms.heroes.Marks.ring;
import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.LEATHER;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.RED;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.assets.models.Features;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Office Penguin: shirt, tie, spectacles, a briefcase and the first coffee of the day. */
final class Penguin {
  /** Slate blue, since a black penguin would vanish on the mat. */
  static final int FEATHERS = 0x587FE0;

  static final int BEAK = 0xFFA01C;
  static final int SHIRT = 0xDDF0FF;
  private static final int COFFEE = 0x6B3A1E;

  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.82, -0.04),
          new HeroRig.Build(
              new Vector3d(0, 1.3, 0), new Vector3d(0.56, 1.14, 0), new Vector3d(0.3, 0.3, 0)));

  private Penguin() {}

  static Model model() {
    Penguin penguin = new Penguin();
    penguin.head();
    penguin.body();
    penguin.luggage();
    return penguin.figure.build(Gait.WADDLE);
  }

  private void head() {
    Shape skull = ellipsoid(0.7, 0.6, 0.62, 22);
    figure.head(FEATHERS, skull);
    Shape mask = oval(0.33, 0.38).at(0.22, -0.02, 0.004).pairedX().laidOn(skull, 0, 0, 1);
    figure.head(WHITE, mask);
    Face face = new Face(figure, skull.plus(mask));
    face.beadEyes(0.26, 0.06, 0.115, BLUE);
    face.cheeks(0.4, -0.21, PINK);
    face.paint(LEATHER, ring(0.205, 0.024, 16).at(0.25, 0.06, 0.06).pairedX());
    figure.head(
        BEAK, Features.point(0.17, 0.3, 10).scaled(1, 1, 0.6).turnedX(95).at(0, -0.14, 0.58));
    figure.head(BEAK, ellipsoid(0.11, 0.05, 0.14, 8).turnedX(20).at(0, -0.24, 0.62));
    Joint tuft = figure.headJoint("tuft", 0, 0.55, 0);
    for (int lean = -40; lean <= 40; lean += 40) {
      Shape feather = ellipsoid(0.06, 0.16, 0.06, 6).at(0, 0.14, 0).turnedZ(lean);
      figure.head(tuft, FEATHERS, feather.at(0, 0.54, 0.05));
    }
    figure.move((posture, beat) -> posture.of(tuft).turnZ(20 * beat.effort() * beat.wave(1, 0.4)));
  }

  private void body() {
    Shape belly = ellipsoid(0.7, 0.68, 0.7, 20).at(0, 0.82, 0.04);
    figure.body(SHIRT, belly);
    Outline trousers = Outline.from(0, 0.1).to(0.36, 0.16).to(0.6, 0.34).to(0.67, 0.52);
    figure.body(FEATHERS, trousers.spun(20).at(0, 0, 0.04));
    figure.body(LEATHER, torus(0.645, 0.045, 20, 4).at(0, 0.52, 0.04));
    figure.body(
        FEATHERS, Features.point(0.24, 0.42, 8).scaled(1, 1, 0.5).turnedX(-75).at(0, 0.3, -0.48));
    figure.body(WHITE, torus(0.46, 0.08, 14, 4).at(0, 1.33, 0));
    figure.body(
        WHITE,
        ellipsoid(0.19, 0.09, 0.05, 6).turnedZ(-30).turnedX(-35).at(0.2, 1.24, 0.57).pairedX());
    figure.body(BLUE, box(0.2, 0.17, 0.06).at(0.38, 0.92, 0.01).laidOn(belly, 0, 0, 1));
    figure.body(GOLD, capsule(0.025, 0.2, 4).at(0.35, 1.04, 0.02).laidOn(belly, 0, 0, 1));
    tie(belly);
    figure.arms(SHIRT, sphere(0.2, 10).at(0.62, 1.08, 0.02));
    figure.arms(
        FEATHERS, ellipsoid(0.14, 0.38, 0.2, 10).turnedZ(62).turnedY(-25).at(0.86, 0.98, 0.14));
    Shape toe = ellipsoid(0.11, 0.1, 0.26, 8).at(0, 0.07, 0.2);
    figure.legs(BEAK, toe.plus(toe.turnedY(28).pairedX()).turnedY(15).at(0.3, 0, 0.14));
  }

  private void tie(Shape belly) {
    Joint knot = figure.bodyJoint("tie", 0, 1.24, 0.6);
    Shape blade =
        pad(0.17, 0.33, 0.05).warped(point -> point.x *= 1 - 1.6 * point.y).at(0, 0.87, 0.02);
    figure.add(knot, RED, blade.laidOn(belly, 0, 0, 1).plus(sphere(0.1, 8).at(0, 1.21, 0.65)));
    for (double y : List.of(0.72, 0.9)) {
      Shape stripe = oval(0.12, 0.025).turnedZ(25).at(0, y, 0.07);
      figure.add(knot, GOLD, stripe.laidOn(belly, 0, 0, 1));
    }
    figure.move((posture, beat) ->
        posture
            .of(knot)
            .turnX(beat.running() ? -22 : -2)
            .turnZ(14 * beat.effort() * beat.wave(1, 0.4)));
  }

  private void luggage() {
    Vector3dc place = new Vector3d(-1.08, 0.6, 0.34);
    Shape clasps = box(0.08, 0.12, 0.24).at(0.17, 0.14, 0).pairedX();
    figure.rightHand(LEATHER, roundedBox(0.66, 0.44, 0.2, 0.05, 2).turnedY(20).at(place));
    figure.rightHand(GOLD, clasps.plus(ring(0.11, 0.03, 8).at(0, 0.23, 0)).turnedY(20).at(place));
    Vector3dc mug = new Vector3d(1.12, 0.92, 0.42);
    figure.leftHand(WHITE, cylinder(0.17, 0.3, 12).plus(ring(0.09, 0.03, 8).at(0.2, 0, 0)).at(mug));
    figure.leftHand(RED, cylinder(0.176, 0.1, 12).at(mug));
    figure.leftHand(COFFEE, cone(0.135, 0.02, 10).at(0, 0.165, 0).at(mug));
  }
}
