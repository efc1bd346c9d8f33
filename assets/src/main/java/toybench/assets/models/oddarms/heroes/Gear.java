package toybench.assets.models.oddarms.heroes;

import static toybench.assets.models.oddarms.heroes.Marks.oval;
import static toybench.assets.models.oddarms.heroes.Marks.stuck;
import static toybench.assets.models.oddarms.heroes.Paint.WHITE;
import static toybench.engine.model.kit.Shapes.ellipsoid;
import static toybench.engine.model.kit.Shapes.pebble;
import static toybench.engine.model.kit.Shapes.sphere;
import static toybench.engine.model.kit.Shapes.torus;

import java.util.List;
import org.joml.Vector3dc;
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
            .to(glove.x() - 0.16, glove.y() - 0.48, glove.z() - 0.24, 0.11)
            .to(glove, 0.11);
    figure.arms(skin, arm.shape(6, 3));
    Shape fist = pebble(0.3, 0.35, 0.28, 14).warped(point -> point.x *= 1 + 0.3 * point.y);
    Shape thumb = ellipsoid(0.13, 0.2, 0.14, 8).turnedZ(22).at(-0.29, -0.08, 0.08);
    Shape cuff = torus(0.18, 0.085, 12, 5).scaled(1, 1.4, 1).at(0, -0.37, 0);
    Shape shine = stuck(oval(0.11, 0.05), fist, 0, 58);
    figure.arms(colour, fist.plus(thumb).turnedX(22).turnedZ(-12).at(glove));
    figure.arms(WHITE, cuff.plus(shine).turnedX(22).turnedZ(-12).at(glove));
    figure.move((posture, beat) -> {
      for (HeroRig.Side side : figure.rig.sides) {
        double start = 0.4 + 0.09 * side.sign();
        double jab =
            beat.running() ? 0 : Timing.pulse(beat.phase(), start, start + 0.06, start + 0.2);
        posture.of(side.arm()).turnY(-24 * side.sign() * jab).move(0, 0.06 * jab, 0.16 * jab);
      }
    });
  }

  /** Puffs of steam that swell, wobble upward and vanish, one from each place on the head. */
  static void steam(Figure figure, List<Vector3dc> sources) {
    Shape puff = sphere(0.14, 8).plus(sphere(0.1, 7).at(0.14, -0.03, 0).pairedX());
    for (int i = 0; i < sources.size(); i++) {
      Vector3dc source = sources.get(i);
      double headStart = (double) i / sources.size();
      Joint joint = figure.headJoint("steam." + i, source.x(), source.y(), source.z());
      figure.head(joint, WHITE, puff.at(source));
      figure.move((posture, beat) -> {
        double age = (beat.phase() + headStart) % 1;
        double size = 0.02 + 1.1 * Timing.hold(age, 0, 0.25, 0.65, 1);
        double drift = beat.running() ? -0.5 * age : 0;
        posture
            .of(joint)
            .move(0.06 * Timing.wave(age, 1), 0.55 * age - 0.25, drift)
            .scale(size, size, size);
      });
    }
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
