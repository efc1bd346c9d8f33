package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.around;
import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.ring;
import static toybench.assets.models.oddarms.heroes.Paint.BLUE;
import static toybench.assets.models.oddarms.heroes.Paint.CREAM;
import static toybench.assets.models.oddarms.heroes.Paint.GOLD;
import static toybench.assets.models.oddarms.heroes.Paint.LEAF;
import static toybench.assets.models.oddarms.heroes.Paint.PINK;
import static toybench.assets.models.oddarms.heroes.Paint.RED;
import static toybench.assets.models.oddarms.heroes.Paint.STEEL;
import static toybench.engine.model.kit.Shapes.box;
import static toybench.engine.model.kit.Shapes.capsule;
import static toybench.engine.model.kit.Shapes.cone;
import static toybench.engine.model.kit.Shapes.cylinder;
import static toybench.engine.model.kit.Shapes.roundedBox;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.assets.models.Features;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Tube;

/** Clockwork Bot: a tin toy. Its key turns on top of its head, where a camera above can see it. */
final class Robot {
  static final int TIN = 0x5FD2F5;
  private static final int LAMP = 0xFFF08A;
  private static final int PIPE = 0x8DA2BA;

  private static final Vector3dc SHOULDER = new Vector3d(0.52, 0.96, 0);
  private static final Vector3dc HIP = new Vector3d(0.26, 0.45, 0);

  private final Figure figure =
      new Figure(
          new Vector3d(0, 1.6, 0), new HeroRig.Build(new Vector3d(0, 1.15, 0), SHOULDER, HIP));

  private Robot() {}

  static Model model() {
    Robot robot = new Robot();
    robot.head();
    robot.key();
    robot.body();
    robot.limbs();
    return robot.figure.build(Gait.MARCH);
  }

  private void head() {
    Shape tin = roundedBox(1.3, 0.86, 0.96, 0.18, 3);
    figure.head(TIN, tin);
    Face face = new Face(figure, tin);
    face.wideEyes(0.28, 0.08, 0.19, LAMP);
    face.paint(STEEL, ring(0.215, 0.045, 16).at(0.28, 0.08, 0.02).pairedX());
    face.paint(RED, sphere(0.055, 6).at(0, -0.07, 0.02));
    face.grin(-0.18, 0.2, 0.15);
    face.paint(PINK, oval(0.07, 0.05).at(0.47, -0.2, 0).pairedX());
    figure.head(RED, cylinder(0.22, 0.14, 12).turnedZ(90).at(0.7, 0, 0).pairedX());
    figure.head(GOLD, Features.point(0.11, 0.2, 8).turnedZ(-90).at(0.77, 0, 0).pairedX());
    figure.head(STEEL, sphere(0.045, 6).at(0.44, 0.43, 0.28).pairedX().pairedZ());
    for (double y : List.of(-0.14, 0.0, 0.14)) {
      figure.head(PIPE, box(0.6, 0.06, 0.04).at(0, y, -0.48));
    }
  }

  private void key() {
    Joint key = figure.headJoint("key", 0, 0.43, 0);
    figure.head(RED, cylinder(0.2, 0.08, 12).at(0, 0.46, 0));
    Shape bow = torus(0.19, 0.085, 14, 6).turnedX(90).at(0.28, 0.8, 0).pairedX();
    figure.head(key, GOLD, bow.plus(capsule(0.085, 0.52, 8).at(0, 0.65, 0)));
    figure.move((posture, beat) -> Figure.spin(posture.of(key), 360 * beat.phase()));
  }

  private void body() {
    figure.body(PIPE, cylinder(0.22, 0.2, 10).at(0, 1.16, 0));
    figure.body(RED, roundedBox(0.96, 0.72, 0.8, 0.13, 2).at(0, 0.76, 0));
    figure.body(CREAM, roundedBox(0.68, 0.46, 0.08, 0.03, 1).at(0, 0.77, 0.39));
    figure.body(GOLD, ring(0.15, 0.03, 12).at(-0.12, 0.77, 0.44));
    figure.body(BLUE, sphere(0.06, 6).at(0.2, 0.86, 0.43));
    figure.body(LEAF, sphere(0.06, 6).at(0.2, 0.68, 0.43));
    Joint needle = figure.bodyJoint("needle", -0.12, 0.77, 0.45);
    figure.add(needle, RED, cone(0.035, 0.17, 4).at(-0.12, 0.81, 0.45));
    Joint cog = figure.bodyJoint("cog", 0, 0.76, -0.43);
    Shape teeth = around(8, box(0.1, 0.07, 0.12).at(0, 0, 0.22)).plus(torus(0.14, 0.06, 10, 4));
    figure.add(cog, GOLD, teeth.turnedX(90).at(0, 0.76, -0.43));
    figure.move((posture, beat) -> {
      posture.of(needle).turnZ((beat.running() ? -60 : 25) + 22 * beat.wave(3, 0));
      posture.of(cog).turnZ(360 * beat.phase());
    });
  }

  private void limbs() {
    figure.arms(TIN, sphere(0.18, 10).at(SHOULDER).at(0.04, 0, 0));
    figure.arms(
        STEEL,
        Tube.from(SHOULDER, 0.1).to(0.8, 0.76, 0.02, 0.1).to(0.86, 0.68, 0.24, 0.1).shape(7, 2));
    figure.arms(PIPE, torus(0.1, 0.045, 8, 4).pointing(1, -0.8, 0.4).at(0.77, 0.79, 0));
    Shape finger =
        Tube.from(0, 0, 0, 0.08).to(0.15, 0, 0.12, 0.07).to(0.08, 0, 0.28, 0.05).shape(6, 2);
    figure.arms(GOLD, finger.pairedX().turnedZ(25).at(0.87, 0.67, 0.3));
    figure.legs(STEEL, cylinder(0.13, 0.36, 8).at(0.27, 0.33, 0));
    figure.legs(TIN, roundedBox(0.4, 0.22, 0.56, 0.08, 2).at(0.29, 0.11, 0.06));
  }
}
