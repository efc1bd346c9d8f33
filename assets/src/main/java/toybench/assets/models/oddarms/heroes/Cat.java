package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.pad;
import static toybench.assets.models.oddarms.heroes.Marks.ring;
import static toybench.assets.models.oddarms.heroes.Marks.stuck;
import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.CREAM;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.STEEL;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.roundedBox;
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

/** Astro Cat: an orange tabby in a space suit, whose ears have portholes of their own. */
final class Cat {
  static final int FUR = 0xFF9F2E;
  private static final int STRIPE = 0xDB5A10;
  private static final int IRIS = 0x4FD67A;
  static final int GLASS = 0x8FE0FF;
  private static final int CORAL = 0xFF5E4D;

  private static final Vector3dc SHOULDER = new Vector3d(0.4, 0.84, 0.04);
  private static final Vector3dc HIP = new Vector3d(0.25, 0.42, 0);

  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.64, 0), new HeroRig.Build(new Vector3d(0, 1.05, 0), SHOULDER, HIP));

  private Cat() {}

  static Model model() {
    Cat cat = new Cat();
    cat.head();
    cat.helmet();
    cat.suit();
    cat.jetPack();
    cat.tail();
    return cat.figure.build(Gait.STRIDE);
  }

  private void head() {
    Shape skull = ellipsoid(0.72, 0.58, 0.62, 24).warped(point -> point.x *= 1 - 0.16 * point.y);
    figure.head(FUR, skull);
    Face face = new Face(figure, skull);
    face.beadEyes(0.31, 0.1, 0.17, IRIS);
    face.paint(CREAM, pad(0.125, 0.09, 0.06).at(0.095, -0.08, 0.01).pairedX());
    face.grin(-0.14, 0.11, 0.15);
    face.paint(PINK, ellipsoid(0.07, 0.05, 0.05, 8).at(0, 0, 0.06));
    face.cheeks(0.47, -0.15, PINK);
    Shape forehead = stuck(oval(0.055, 0.21), skull, 0, 46);
    Shape temple = stuck(oval(0.045, 0.15).at(0.18, 0, 0), skull, 0, 50);
    Shape side = stuck(oval(0.15, 0.045), skull, 75, 10);
    Shape nape =
        stuck(oval(0.3, 0.055), skull, 180, 12).plus(stuck(oval(0.22, 0.05), skull, 180, 34));
    figure.head(STRIPE, forehead.plus(temple.plus(side).pairedX()).plus(nape));
    Shape whisker = cone(0.018, 0.3, 3).at(0, 0.15, 0);
    Shape whiskers = whisker.pointing(1, 0.2, 0).plus(whisker.pointing(1, -0.2, 0).at(0, -0.05, 0));
    figure.head(WHITE, whiskers.at(0.5, -0.1, 0.44).turnedY(4).scaled(0.97).pairedX());
    Shape ear =
        Outline.from(0.27, 0.45)
            .to(0.3, 0.72)
            .to(0.24, 0.93)
            .to(0.1, 1.15)
            .to(0, 1.2)
            .spun(12)
            .scaled(1, 1, 0.5);
    Shape lining =
        pad(0.125, 0.125, 0.015).warped(point -> point.x *= 1 - 4 * point.y).at(0, 0.99, 0);
    figure.head(FUR, ear.turnedZ(-35).pairedX());
    figure.head(PINK, lining.laidOn(ear, 0, 0, 1).turnedZ(-35).pairedX());
  }

  private void helmet() {
    Shape bubble = ellipsoid(0.93, 0.84, 0.86, 24);
    // Turned inside out, only the far wall is drawn: the bubble is bright, and the face stays
    // clear.
    figure.headGlass(GLASS, bubble.warped(point -> point.x = -point.x));
    Shape porthole = torus(0.29, 0.035, 12, 4).scaled(1, 1, 0.56).at(0, 0.81, 0);
    figure.head(WHITE, porthole.turnedZ(-35).pairedX());
    Shape streak = stuck(oval(0.05, 0.2).turnedZ(-18), bubble, -60, 20);
    figure.headGlass(WHITE, streak.plus(stuck(oval(0.05, 0.05), bubble, -62, 0)));
    Shape phone = ellipsoid(0.09, 0.2, 0.2, 10).at(0.9, -0.1, -0.05);
    figure.head(WHITE, phone.pairedX());
    figure.head(CORAL, ellipsoid(0.06, 0.11, 0.11, 8).at(0.97, -0.1, -0.05).pairedX());
    figure.body(CORAL, ellipsoid(0.54, 0.13, 0.5, 14).at(0, 0.99, 0.03));
    // From the game's camera this hoop is the helmet's outline.
    Shape hoop = ring(1, 0.035, 26).turnedX(-32).scaled(0.93, 0.84, 0.86);
    figure.head(WHITE, hoop);
  }

  private void suit() {
    Shape suit = pebble(0.47, 0.42, 0.41, 14).at(0, 0.68, 0);
    figure.body(WHITE, suit);
    figure.body(BLUE, roundedBox(0.42, 0.26, 0.12, 0.04, 1).at(0, 0.68, 0.4));
    figure.body(GOLD, Features.star(0.1, 0.04).at(-0.08, 0.68, 0.47));
    figure.body(CORAL, sphere(0.05, 6).at(0.11, 0.68, 0.46));
    Vector3dc paw = new Vector3d(0.74, 0.62, 0.2);
    figure.arms(WHITE, Gear.limb(SHOULDER, paw, 0.15));
    figure.arms(CORAL, sphere(0.19, 10).at(paw).at(0.04, -0.02, 0.02));
    figure.legs(WHITE, Gear.limb(HIP, new Vector3d(0.27, 0.24, 0), 0.19));
    figure.legs(CORAL, pebble(0.22, 0.15, 0.29, 10).at(0.28, 0.1, 0.07));
  }

  private void jetPack() {
    figure.body(STEEL, capsule(0.17, 0.56, 8).at(0.18, 0.76, -0.52).pairedX());
    figure.body(GOLD, cone(0.13, 0.2, 7).at(0.18, 0.48, -0.52).pairedX());
  }

  private void tail() {
    Joint tail = figure.bodyJoint("tail", 0, 0.4, -0.35);
    Tube curl =
        Tube.from(0, 0.4, -0.3, 0.1)
            .to(0.25, 0.3, -0.78, 0.12)
            .to(0.7, 0.5, -0.95, 0.14)
            .to(0.88, 0.95, -0.9, 0.14);
    figure.add(tail, FUR, curl.shape(8, 3));
    figure.add(tail, CREAM, ellipsoid(0.17, 0.2, 0.17, 8).at(0.88, 0.97, -0.9));
    Shape band = cylinder(0.155, 0.13, 8);
    figure.add(tail, STRIPE, band.pointing(0.63, 0.65, -0.12).at(0.7, 0.5, -0.95));
    figure.add(tail, STRIPE, band.scaled(0.88).pointing(0.7, 0.1, -0.65).at(0.25, 0.3, -0.78));
    figure.move((posture, beat) -> posture.of(tail).turnY(28 * beat.effort() * beat.wave(1, 0.2)));
  }
}
