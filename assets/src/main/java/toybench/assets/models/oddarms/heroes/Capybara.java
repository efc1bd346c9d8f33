package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.curve;
import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.pad;
import static toybench.assets.models.oddarms.heroes.Marks.stroke;
import static toybench.assets.models.oddarms.heroes.Marks.stuck;
import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.INK;
import static toybench.assets.models.oddarms.heroes.Paint.LEAF;
import static toybench.assets.models.oddarms.heroes.Paint.LEATHER;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.RED;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Outline;
import toybench.engine.model.kit.Shape;

/** Chill Capybara: still steaming, in a towel, with a yuzu on its head and a duck in its pail. */
final class Capybara {
  static final int FUR = 0xE09A4E;
  static final int MUZZLE = 0xB8743A;
  static final int YUZU = 0xFFB81F;
  private static final int NOSE = 0x5C3420;
  private static final int CYPRESS = 0xF4CF8E;
  private static final int WATER = 0x62D6F0;

  private static final Vector3dc SHOULDER = new Vector3d(0.58, 1.0, 0.05);
  private static final Vector3dc HIP = new Vector3d(0.34, 0.36, 0);

  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.55, 0), new HeroRig.Build(new Vector3d(0, 1.15, 0), SHOULDER, HIP));

  private Capybara() {}

  static Model model() {
    Capybara capybara = new Capybara();
    capybara.head();
    capybara.towelAndYuzu();
    capybara.body();
    capybara.pail();
    return capybara.figure.build(Gait.AMBLE);
  }

  private void head() {
    Shape skull = pebble(0.66, 0.52, 0.6, 20);
    Shape snout = pebble(0.43, 0.36, 0.55, 18).at(0, -0.13, 0.42);
    Shape muzzle = pebble(0.39, 0.33, 0.26, 16).at(0, -0.13, 0.76);
    figure.head(FUR, skull.plus(snout));
    figure.head(MUZZLE, muzzle);
    Shape shutEye = stuck(curve(0.036, 0.125, 0.055), skull, 40, 22);
    figure.head(INK, shutEye.pairedX());
    figure.head(PINK, stuck(oval(0.13, 0.09), skull, 50, 0).pairedX());
    Face face = new Face(figure, muzzle);
    face.paint(NOSE, pad(0.045, 0.07, 0.02).turnedZ(-25).at(0.13, 0.04, 0).pairedX());
    face.paint(NOSE, stroke(0.02, 0, -0.2, 0.09, -0.26, 0.2, -0.2).pairedX());
    face.paint(NOSE, stroke(0.02, 0, -0.03, 0, -0.12, 0, -0.2));
    face.paint(WHITE, box(0.06, 0.09, 0.03).at(0.034, -0.29, 0).pairedX());
    figure.head(MUZZLE, ellipsoid(0.14, 0.16, 0.09, 10).at(0.52, 0.46, -0.15).pairedX());
    figure.head(NOSE, pad(0.07, 0.08, 0.02).at(0.53, 0.49, -0.07).pairedX());
  }

  private void towelAndYuzu() {
    Shape fold =
        roundedBox(0.7, 0.11, 0.52, 0.05, 2).warped(point -> point.y -= 0.3 * point.x * point.x);
    figure.head(WHITE, fold.at(0, 0.55, -0.05).plus(fold.scaled(0.94).at(0, 0.64, -0.05)));
    figure.head(BLUE, box(0.06, 0.2, 0.53).at(0.23, 0.575, -0.05).pairedX());
    Joint yuzu = figure.headJoint("yuzu", 0, 0.66, -0.05);
    figure.head(yuzu, YUZU, ellipsoid(0.24, 0.2, 0.24, 12).at(0, 0.85, -0.05));
    figure.head(yuzu, LEAF, ellipsoid(0.14, 0.03, 0.08, 8).turnedZ(20).at(0.12, 1.07, -0.05));
    figure.move((posture, beat) -> {
      double bounce = beat.running() ? 0.07 + 0.07 * beat.wave(2, 0.4) : 0;
      posture.of(yuzu).turnZ(12 * beat.wave(1, 0.3)).move(0, bounce, 0);
    });
    Gear.steam(figure, List.of(new Vector3d(0.82, 0.72, -0.2), new Vector3d(-0.84, 0.62, -0.2)));
  }

  private void body() {
    Shape barrel = pebble(0.65, 0.6, 0.6, 18).at(0, 0.8, 0);
    figure.body(FUR, barrel);
    Outline towel = Outline.from(0, 0.26).to(0.68, 0.26).to(0.73, 0.5).to(0.73, 0.78);
    figure.body(
        WHITE, towel.spun(18).plus(torus(0.7, 0.07, 18, 5).at(0, 0.79, 0)).scaled(1, 1, 0.93));
    figure.body(BLUE, torus(0.7, 0.03, 18, 4).scaled(1, 2, 0.93).at(0, 0.4, 0));
    Shape corner = ellipsoid(0.08, 0.16, 0.05, 7).at(0, -0.13, 0).turnedZ(25).pairedX();
    figure.body(WHITE, corner.plus(sphere(0.09, 7)).at(0, 0.78, 0.72).turnedY(-25));
    Vector3dc paw = new Vector3d(0.84, 0.78, 0.3);
    figure.arms(FUR, Gear.limb(SHOULDER, paw, 0.16));
    figure.arms(MUZZLE, sphere(0.15, 8).at(paw).at(0.04, -0.04, 0.05));
    figure.legs(MUZZLE, Gear.limb(HIP, new Vector3d(0.35, 0.18, 0), 0.16));
    figure.legs(MUZZLE, pebble(0.2, 0.12, 0.28, 10).at(0.36, 0.09, 0.14));
  }

  private void pail() {
    Vector3dc place = new Vector3d(0.88, 0.56, 0.7);
    Outline staves = Outline.from(0, 0).to(0.25, 0).to(0.31, 0.32).to(0.26, 0.32).to(0.25, 0.24);
    figure.leftHand(CYPRESS, staves.spun(12).at(place));
    figure.leftHand(LEATHER, torus(0.275, 0.025, 12, 3).at(0, 0.12, 0).at(place));
    figure.leftHand(WATER, cone(0.27, 0.02, 12).at(0, 0.27, 0).at(place));
    Shape duck =
        ellipsoid(0.15, 0.11, 0.18, 8).at(0, 0.33, 0).plus(sphere(0.11, 8).at(0, 0.49, 0.07));
    figure.leftHand(GOLD, duck.at(place));
    figure.leftHand(RED, ellipsoid(0.06, 0.025, 0.06, 6).at(0, 0.47, 0.19).at(place));
    figure.leftHand(INK, sphere(0.02, 4).at(0.055, 0.53, 0.155).pairedX().at(place));
  }
}
