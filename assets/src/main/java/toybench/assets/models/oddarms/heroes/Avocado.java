package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.stuck;
import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.CREAM;
import static toybench.assets.models.oddarms.heroes.Paint.LEATHER;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Timing;

/** Avo Boxer: half an avocado in a sweatband and gloves, with the stone as its belly. */
final class Avocado {
  static final int PEEL = 0x44AA38;
  static final int FLESH = 0xF0F58C;
  static final int STONE = 0xBA6228;
  private static final int RIM = 0xA5DC3F;
  private static final int BAND = 0xFF6A2B;

  private static final Vector3dc HIP = new Vector3d(0.3, 0.55, 0);

  /** The whole fruit is the head, so the neck is down by the hips. */
  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.3, 0),
          new HeroRig.Build(new Vector3d(0, 0.9, 0), new Vector3d(0.66, 1.25, 0), HIP));

  private Avocado() {}

  static Model model() {
    Avocado avocado = new Avocado();
    avocado.fruit();
    avocado.trimmings();
    avocado.legs();
    Gear.fists(avocado.figure, PEEL, BLUE, new Vector3d(1.12, 1.42, 0.46));
    return avocado.figure.build(Gait.BOB);
  }

  /** A ball pinched toward the top, with its front pressed nearly flat. */
  private static Shape pear() {
    return sphere(1, 26)
        .turnedX(90)
        .warped(point -> {
          double girth =
              0.9 - 0.25 * Timing.ease(point.y, -0.3, 0.45) + 0.12 * Timing.ease(point.y, 0.4, 1);
          point.mul(girth, 1.02, girth * (point.z > 0 ? 0.3 : 0.8));
        })
        .at(0, 0.1, 0.14);
  }

  private void fruit() {
    Shape peel = pear();
    Shape rim = peel.scaled(0.92, 0.94, 1).at(0, 0.005, 0.06);
    Shape flesh = peel.scaled(0.79, 0.84, 1).at(0, 0.01, 0.11);
    figure.head(PEEL, peel);
    figure.head(RIM, rim);
    figure.head(FLESH, flesh);
    Face face = new Face(figure, flesh.plus(rim).plus(peel));
    face.beadEyes(0.21, 0.45, 0.11, STONE);
    face.brows(0.22, 0.64, 0.05, STONE);
    face.grin(0.28, 0.13, 0.13);
    face.cheeks(0.37, 0.27, PINK);
    Joint stone = figure.headJoint("stone", 0, -0.32, 0.4);
    Shape belly = ellipsoid(0.42, 0.42, 0.38, 18);
    Shape shine = stuck(oval(0.09, 0.045).turnedZ(35), belly, -28, 30);
    figure.head(stone, STONE, belly.at(0, -0.32, 0.44));
    figure.head(stone, CREAM, shine.at(0, -0.32, 0.44));
    figure.move(
        (posture, beat) -> posture.of(stone).stretch(0.1 * beat.effort() * beat.wave(2, 0.4)));
  }

  private void trimmings() {
    figure.head(BAND, torus(0.44, 0.085, 16, 5).scaled(1, 1.3, 0.68).at(0, 0.86, 0.08));
    Gear.ribbons(figure, BAND, 0.86, -0.3);
    figure.head(LEATHER, capsule(0.06, 0.26, 6).turnedZ(10).at(0, 1.18, 0.1));
    figure.head(RIM, ellipsoid(0.22, 0.035, 0.12, 8).turnedZ(22).at(0.2, 1.27, 0.1));
  }

  private void legs() {
    figure.legs(PEEL, Gear.limb(HIP, new Vector3d(0.36, 0.25, 0.05), 0.11));
    figure.legs(BLUE, pebble(0.2, 0.16, 0.29, 12).at(0.38, 0.13, 0.13));
    figure.legs(WHITE, torus(0.13, 0.055, 10, 4).at(0.36, 0.31, 0.05));
    figure.legs(WHITE, pebble(0.215, 0.06, 0.31, 10).at(0.38, 0.04, 0.13));
  }
}
