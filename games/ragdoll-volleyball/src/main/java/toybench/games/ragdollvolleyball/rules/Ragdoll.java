package toybench.games.ragdollvolleyball.rules;

import java.util.ArrayList;
import java.util.List;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import toybench.engine.sim.StateHash;

/** Ten limbs on nine joints, whose weak motors give a little muscle tone. */
final class Ragdoll {
  /** The height of the torso's centre, with straight legs. */
  static final double TORSO_HEIGHT = 1.22;

  static final double KILOGRAMS = Limb.ALL.stream().mapToDouble(Limb::mass).sum();

  private static final float FRICTION = 0.3f;

  /** Thin limbs turn too easily for the solver to keep their joints closed. */
  private static final float EXTRA_INERTIA = 2.5f;

  private static final double TOP_SPEED = 16;
  private static final double TOP_SPIN = 18;
  private static final double SLACK = 0.03;

  /** How many times stronger her muscles are at full stretch, so that her arms lead a leap. */
  private static final double STRAINING = 2.2;

  /** A motor's speed for each radian that its joint is from the pose. */
  private static final double EAGERNESS = 9;

  /**
   * A kind of joint. Angles are for the viewer's right, where positive is outward and up.
   *
   * @param torque the most that its motor gives, in newton metres
   * @param stretched the pose of a leap or a dive
   * @param stride how far it swings in a run
   */
  private record Build(
      double lower,
      double upper,
      double torque,
      double standing,
      double stretched,
      double stride) {}

  private static final Build NECK = new Build(-0.6, 0.6, 5, 0, 0, 0);
  private static final Build SHOULDER = new Build(-0.4, 3.3, 15, 1.35, 2.65, 0.3);
  private static final Build ELBOW = new Build(-0.5, 2.0, 4, 1.2, 0.1, 0);
  private static final Build HIP = new Build(-0.8, 1.5, 20, 0.34, 0.25, 0.6);
  private static final Build KNEE = new Build(-1.9, 0.5, 9, -0.34, -0.6, 0.4);

  /** A joint, with the sign that mirrors its build. */
  private record Muscle(RevoluteJoint joint, Build build, int sign) {}

  /** What a limb's body carries, for a contact to know it by. */
  record Tag(Side side, Limb limb) {}

  private final Hall hall;
  private final Side side;
  private final List<Piece> limbs = new ArrayList<>();
  private final List<Muscle> muscles = new ArrayList<>();
  private final Vec2 onParent = new Vec2();
  private final Vec2 onChild = new Vec2();

  Ragdoll(Hall hall, Side side, double x) {
    this.hall = hall;
    this.side = side;
    Body torso =
        add(Limb.TORSO, Hall.box(Limb.TORSO.width(), Limb.TORSO.length()), x, TORSO_HEIGHT);
    double neck = TORSO_HEIGHT + Limb.TORSO.length() / 2;
    double headRadius = Limb.HEAD.width() / 2;
    join(torso, add(Limb.HEAD, Hall.circle(headRadius), x, neck + headRadius), x, neck, NECK, 1);
    double shoulder = neck - 0.08;
    double hip = TORSO_HEIGHT - 0.28;
    hang(Limb.LEFT_UPPER_ARM, Limb.LEFT_LOWER_ARM, x - 0.24, shoulder, SHOULDER, ELBOW);
    hang(Limb.RIGHT_UPPER_ARM, Limb.RIGHT_LOWER_ARM, x + 0.24, shoulder, SHOULDER, ELBOW);
    hang(Limb.LEFT_UPPER_LEG, Limb.LEFT_LOWER_LEG, x - 0.11, hip, HIP, KNEE);
    hang(Limb.RIGHT_UPPER_LEG, Limb.RIGHT_LOWER_LEG, x + 0.11, hip, HIP, KNEE);
  }

  Piece limb(Limb limb) {
    return limbs.get(limb.ordinal());
  }

  /**
   * Sets the motors for a tick.
   *
   * @param stretch from standing (0) to reaching out (1)
   * @param swing where the stride is, from -1 to 1
   */
  void flex(double tone, double stretch, double swing) {
    for (int i = 0; i < limbs.size(); i++) {
      Piece limb = limbs.get(i);
      limb.remember();
      limb.limitSpeed(TOP_SPEED);
      limb.body().setAngularVelocity((float) Math.clamp(limb.spin(), -TOP_SPIN, TOP_SPIN));
    }
    for (int i = 0; i < muscles.size(); i++) {
      Muscle muscle = muscles.get(i);
      Build build = muscle.build();
      double pose =
          build.standing()
              + (build.stretched() - build.standing()) * stretch
              + build.stride() * swing;
      RevoluteJoint joint = muscle.joint();
      joint.setMotorSpeed((float) (EAGERNESS * (muscle.sign() * pose - joint.getJointAngle())));
      joint.setMaxMotorTorque((float) (build.torque() * tone * (1 + (STRAINING - 1) * stretch)));
    }
  }

  /**
   * Closes any joint that the step left open, from the torso outward. JBox2D moves a limb that the
   * ball strikes on its own, after the joints have been solved.
   */
  void mend() {
    for (int i = 0; i < muscles.size(); i++) {
      RevoluteJoint joint = muscles.get(i).joint();
      if (gap(joint).length() > SLACK) {
        Body child = joint.getBodyB();
        child.setTransform(gap(joint).addLocal(child.getPosition()), child.getAngle());
      }
    }
  }

  /** The farthest that the two halves of any joint are apart, in metres. */
  double widestJoint() {
    double widest = 0;
    for (Muscle muscle : muscles) {
      widest = Math.max(widest, gap(muscle.joint()).length());
    }
    return widest;
  }

  void hash(StateHash hash) {
    limbs.forEach(limb -> limb.hash(hash));
  }

  /** From the child's half of a joint to the parent's. The vector is reused. */
  private Vec2 gap(RevoluteJoint joint) {
    joint.getAnchorA(onParent);
    joint.getAnchorB(onChild);
    return onParent.subLocal(onChild);
  }

  /** An arm or a leg, straight down from a point of the torso. Joints are in the rounded ends. */
  private void hang(Limb upper, Limb lower, double x, double y, Build root, Build middle) {
    Piece torso = limb(Limb.TORSO);
    int sign = x < torso.x() ? -1 : 1;
    double bend = y - (upper.length() - upper.width());
    Body first = addBelow(upper, x, y);
    join(torso.body(), first, x, y, root, sign);
    join(first, addBelow(lower, x, bend), x, bend, middle, sign);
  }

  private Body addBelow(Limb limb, double x, double jointY) {
    return add(
        limb,
        Hall.capsule(limb.width(), limb.length()),
        x,
        jointY - (limb.length() - limb.width()) / 2);
  }

  private Body add(Limb limb, Shape shape, double x, double y) {
    Body body = hall.add(Layer.athlete(side), shape, limb.mass(), x, y);
    body.setUserData(new Tag(side, limb));
    body.getFixtureList().setFriction(FRICTION);
    MassData mass = new MassData();
    body.getMassData(mass);
    mass.I *= EXTRA_INERTIA;
    body.setMassData(mass);
    limbs.add(new Piece(body, limb.width(), limb.length()));
    return body;
  }

  private void join(Body parent, Body child, double x, double y, Build build, int sign) {
    RevoluteJoint joint =
        hall.pin(
            parent,
            child,
            new Vec2((float) x, (float) y),
            sign * build.lower(),
            sign * build.upper());
    joint.enableMotor(true);
    muscles.add(new Muscle(joint, build, sign));
  }
}
