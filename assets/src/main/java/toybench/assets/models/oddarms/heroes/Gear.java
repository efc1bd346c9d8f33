package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import org.joml.Vector3dc;
import toybench.assets.models.Features;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.Shape;
import toybench.engine.model.kit.Timing;
import toybench.engine.model.kit.Tube;

/** Things that more than one hero has. */
final class Gear {
  private Gear() {}

  /** A straight limb with round ends. */
  static Shape limb(Vector3dc from, Vector3dc to, double radius) {
    return Tube.from(from, radius).to(to, radius).shape(10, 1);
  }

  /** Arms that hold up boxing gloves, and throw a one-two when the hero stands still. */
  static void fists(Figure figure, int skin, int colour, Vector3dc glove) {
    Vector3dc shoulder = figure.rig.left.arm().position();
    Tube arm =
        Tube.from(shoulder, 0.12)
            .to(glove.x() - 0.06, glove.y() - 0.26, glove.z() - 0.42, 0.11)
            .to(glove, 0.11);
    figure.arms(skin, arm.shape(7, 3));
    Shape mitt =
        pebble(0.32, 0.35, 0.31, 16).plus(ellipsoid(0.13, 0.19, 0.14, 8).at(-0.28, -0.06, -0.05));
    Shape cuff = torus(0.17, 0.085, 12, 6).scaled(1, 1.3, 1).at(0, -0.35, 0);
    Shape badge = Features.star(0.14, 0.05).at(0, 0.03, 0.305).turnedY(160);
    figure.arms(colour, mitt.turnedX(55).at(glove));
    figure.arms(WHITE, cuff.plus(badge).turnedX(55).at(glove));
    figure.move((posture, beat) -> {
      for (HeroRig.Side side : figure.rig.sides) {
        double start = 0.4 + 0.09 * side.sign();
        double jab =
            beat.running() ? 0 : Timing.pulse(beat.phase(), start, start + 0.06, start + 0.2);
        posture.of(side.arm()).turnY(-24 * side.sign() * jab).move(0, 0.06 * jab, 0.16 * jab);
      }
    });
  }

  /** A wisp of steam that wobbles, rising from a place on the head. */
  static void steam(Figure figure, String name, Vector3dc foot, double height) {
    Joint joint = figure.headJoint(name, foot.x(), foot.y(), foot.z());
    Tube wisp =
        Tube.from(0, 0, 0, 0.04)
            .to(0.13, 0.28, 0, 0.1)
            .to(-0.08, 0.6, 0, 0.15)
            .to(0.1, 0.95, 0, 0.04);
    figure.head(joint, WHITE, wisp.shape(6, 3).scaled(height).at(foot));
    figure.move((posture, beat) ->
        posture
            .of(joint)
            .stretch(0.14 * beat.wave(2, foot.x()))
            .turnY(50 * beat.wave(1, foot.x()))
            .turnZ(9 * beat.wave(2, 0.25 + foot.x()))
            .turnX(beat.running() ? -22 : 0));
  }

  /** A knot at the back of the head, with two ends that flutter. */
  static void ribbons(Figure figure, int colour, double y, double z) {
    Joint knot = figure.headJoint("knot", 0, y, z);
    Shape end = ellipsoid(0.1, 0.3, 0.04, 8).at(0, 0.3, 0).pointing(0.8, -0.25, -0.6);
    figure.head(knot, colour, sphere(0.11, 8).plus(end.pairedX()).at(0, y, z));
    figure.move((posture, beat) ->
        posture.of(knot).turnX(24 * beat.effort() * beat.wave(2, 0.2)).turnZ(12 * beat.wave(1, 0)));
  }
}
