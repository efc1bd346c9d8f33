package toybench.assets.models.oddarms.heroes;

import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import toybench.assets.models.Features;
import toybench.engine.model.Model;
import toybench.engine.model.kit.Binding;
import toybench.engine.model.kit.Joint;
import toybench.engine.model.kit.ModelBuilder;
import toybench.engine.model.kit.Posture;
import toybench.engine.model.kit.Shape;

/**
 * A hero being put together on the shared rig. The head and all that it wears are drawn round the
 * origin; the figure tips them back, for a camera that looks down, and lifts them into place.
 */
final class Figure {
  private static final double CHIN_UP = 13;
  private static final double GLOSS = 0.8;

  final HeroRig rig;
  private final ModelBuilder toy = new ModelBuilder().gloss(GLOSS);
  private final Vector3dc middleOfHead;
  private BiConsumer<Posture, Beat> flourish = (_, _) -> {};

  Figure(Vector3dc middleOfHead, HeroRig.Build build) {
    this.middleOfHead = middleOfHead;
    rig = new HeroRig(build);
  }

  void add(Binding binding, int colour, Shape shape) {
    toy.add(binding, colour, shape);
  }

  void body(int colour, Shape shape) {
    add(rig.body, colour, shape);
  }

  void head(int colour, Shape shape) {
    head(rig.head, colour, shape);
  }

  /** Adds something drawn with the head that moves on a joint of its own. */
  void head(Joint joint, int colour, Shape shape) {
    add(joint, colour, onShoulders(shape));
  }

  void headGlass(int colour, Shape shape) {
    toy.addGlass(rig.head, colour, onShoulders(shape));
  }

  /** Adds a shape to the left arm, and its mirror image to the right. */
  void arms(int colour, Shape shape) {
    rig.sides.forEach(side -> add(side.arm(), colour, shape.scaled(side.sign(), 1, 1)));
  }

  /** Adds a shape to the left leg, and its mirror image to the right, with flat soles. */
  void legs(int colour, Shape shape) {
    Shape standing = Features.grounded(shape);
    rig.sides.forEach(side -> add(side.leg(), colour, standing.scaled(side.sign(), 1, 1)));
  }

  void leftHand(int colour, Shape shape) {
    add(rig.left.arm(), colour, shape);
  }

  void rightHand(int colour, Shape shape) {
    add(rig.right.arm(), colour, shape);
  }

  Joint bodyJoint(String name, double x, double y, double z) {
    return rig.skeleton.joint(name, rig.body, x, y, z);
  }

  /** Adds a joint at a place given as the head is drawn. */
  Joint headJoint(String name, double x, double y, double z) {
    Shape place = new Shape(List.of(new Vector3d(x, y, z)), List.of());
    Vector3dc at = onShoulders(place).points().getFirst();
    return rig.skeleton.joint(name, rig.head, at.x(), at.y(), at.z());
  }

  /** Turns a joint of the head about the head's own upright axis. */
  static void spin(Posture.Change joint, double degrees) {
    joint.turnX(CHIN_UP).turnY(degrees).turnX(-CHIN_UP);
  }

  /** Adds a movement to both clips. */
  void move(BiConsumer<Posture, Beat> movement) {
    flourish = flourish.andThen(movement);
  }

  Model build(Gait gait) {
    rig.addClips(gait, flourish);
    return toy.build(rig.skeleton);
  }

  private Shape onShoulders(Shape shape) {
    return shape.turnedX(-CHIN_UP).at(middleOfHead);
  }
}
