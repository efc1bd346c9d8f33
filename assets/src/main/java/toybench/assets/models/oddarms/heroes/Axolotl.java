package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.ring;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.LEATHER;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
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
import toybench.engine.model.kit.Tube;

/** Axolotl: a pink explorer with feathery gills, a pith helmet, a lantern and a lens. */
final class Axolotl {
  static final int SKIN = 0xFFA6C6;
  static final int GILL = 0xFF3D8B;
  static final int KHAKI = 0xEBCB7E;
  private static final int FIN = 0xFFD3E4;
  private static final int IRIS = 0x9A5BE0;
  private static final int TEAL = 0x1FB5B0;
  private static final int LENS = 0xBDF0FF;
  private static final int FLAME = 0xFFF7A6;

  private static final Vector3dc SHOULDER = new Vector3d(0.36, 0.98, 0);
  private static final Vector3dc HIP = new Vector3d(0.22, 0.45, 0);

  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.62, 0.14), new HeroRig.Build(new Vector3d(0, 1.15, 0), SHOULDER, HIP));

  private Axolotl() {}

  static Model model() {
    Axolotl axolotl = new Axolotl();
    axolotl.head();
    axolotl.gills();
    axolotl.body();
    axolotl.kit();
    return axolotl.figure.build(Gait.STRIDE);
  }

  private void head() {
    Shape skull = ellipsoid(0.82, 0.56, 0.62, 22).warped(point -> point.x *= 1 - 0.14 * point.y);
    figure.head(SKIN, skull);
    Face face = new Face(figure, skull);
    face.beadEyes(0.4, 0.06, 0.135, IRIS);
    face.grin(-0.08, 0.2, 0.17);
    face.cheeks(0.56, -0.17, GILL);
    Shape helmet =
        Outline.from(0, 0)
            .to(0.62, -0.05)
            .to(0.63, 0)
            .to(0.44, 0.08)
            .to(0.42, 0.24)
            .to(0.33, 0.39)
            .to(0.18, 0.47)
            .to(0, 0.49)
            .spun(16);
    figure.head(KHAKI, worn(helmet.plus(sphere(0.06, 6).at(0, 0.5, 0))));
    figure.head(LEATHER, worn(torus(0.43, 0.04, 16, 4).scaled(1, 1.5, 1).at(0, 0.13, 0)));
    figure.head(TEAL, worn(ellipsoid(0.1, 0.1, 0.04, 8).at(0, 0.22, 0.44)));
  }

  private static Shape worn(Shape hat) {
    return hat.turnedX(-10).turnedZ(-6).at(0.03, 0.47, -0.1);
  }

  private void gills() {
    Shape barb = ellipsoid(0.06, 0.17, 0.05, 5).at(0, 0.1, 0).turnedZ(-48).pairedX();
    Shape gill =
        ellipsoid(0.1, 0.36, 0.08, 8)
            .at(0, 0.32, 0)
            .plus(barb.at(0, 0.2, 0))
            .plus(barb.scaled(0.85).at(0, 0.38, 0));
    Shape fan =
        gill.turnedZ(-42)
            .at(0.6, 0.24, -0.1)
            .plus(gill.turnedZ(-76).at(0.72, 0.04, -0.08))
            .plus(gill.scaled(0.85).turnedZ(-108).at(0.74, -0.17, -0.06));
    for (int sign : List.of(1, -1)) {
      Joint root = figure.headJoint(sign > 0 ? "gills.L" : "gills.R", 0.62 * sign, 0.04, -0.08);
      figure.head(root, GILL, fan.scaled(sign, 1, 1));
      figure.move((posture, beat) ->
          posture.of(root).turnY(sign * beat.effort() * (8 + 16 * beat.wave(2, 0.3))));
    }
  }

  private void body() {
    figure.body(KHAKI, pebble(0.42, 0.44, 0.37, 14).at(0, 0.76, 0));
    figure.body(LEATHER, torus(0.39, 0.05, 12, 4).scaled(1, 1.3, 0.9).at(0, 0.56, 0));
    figure.body(GOLD, box(0.15, 0.13, 0.06).at(0, 0.56, 0.39));
    figure.body(TEAL, torus(0.32, 0.08, 12, 4).at(0, 1.1, 0.03));
    figure.body(TEAL, cone(0.2, 0.3, 6).scaled(1, 1, 0.4).turnedX(165).at(0, 0.93, 0.38));
    figure.arms(KHAKI, sphere(0.16, 8).at(SHOULDER).at(0.05, -0.02, 0));
    figure.arms(SKIN, Gear.limb(SHOULDER, new Vector3d(0.72, 0.78, 0.26), 0.115));
    figure.legs(SKIN, Gear.limb(HIP, new Vector3d(0.24, 0.2, 0), 0.13));
    figure.legs(LEATHER, pebble(0.18, 0.15, 0.26, 10).at(0.25, 0.1, 0.06));
    Joint tail = figure.bodyJoint("tail", 0, 0.5, -0.3);
    Tube spine = Tube.from(0, 0.52, -0.25, 0.2).to(0, 0.4, -0.7, 0.15).to(0, 0.66, -1.06, 0.05);
    Tube fin = Tube.from(0, 0.48, -0.5, 0.2).to(0, 0.45, -0.76, 0.28).to(0, 0.72, -1.08, 0.13);
    figure.add(tail, SKIN, spine.shape(8, 2));
    figure.add(tail, FIN, fin.shape(8, 2).scaled(0.2, 1, 1));
    figure.move((posture, beat) -> posture.of(tail).turnY(34 * beat.effort() * beat.wave(1, 0.25)));
  }

  private void kit() {
    figure.body(LEATHER, roundedBox(0.56, 0.42, 0.3, 0.08, 1).at(0, 0.86, -0.46));
    figure.body(TEAL, capsule(0.12, 0.8, 8).turnedZ(90).at(0, 1.13, -0.55));
    Vector3dc lantern = new Vector3d(-0.8, 0.46, 0.36);
    Shape frame =
        cone(0.19, 0.13, 8)
            .at(0, 0.18, 0)
            .plus(cylinder(0.15, 0.05, 8).at(0, -0.14, 0))
            .plus(ring(0.07, 0.02, 6).at(0, 0.28, 0));
    figure.rightHand(FLAME, sphere(0.16, 8).at(lantern));
    figure.rightHand(GOLD, frame.at(lantern));
    Shape lens = ellipsoid(0.17, 0.17, 0.03, 10).at(0, 0.36, 0);
    Shape magnifier = ring(0.18, 0.035, 14).at(0, 0.36, 0).plus(capsule(0.04, 0.36, 6));
    figure.leftHand(LENS, lens.turnedX(-10).turnedZ(-35).at(0.76, 0.76, 0.38));
    figure.leftHand(GOLD, magnifier.turnedX(-10).turnedZ(-35).at(0.76, 0.76, 0.38));
  }
}
