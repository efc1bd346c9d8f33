package toybench.games.ragdollvolleyball.rules;

import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.shapes.CircleShape;
import org.jbox2d.collision.shapes.MassData;
import org.jbox2d.collision.shapes.PolygonShape;
import org.jbox2d.collision.shapes.Shape;
import org.jbox2d.common.MathUtils;
import org.jbox2d.common.Settings;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.BodyDef;
import org.jbox2d.dynamics.BodyType;
import org.jbox2d.dynamics.FixtureDef;
import org.jbox2d.dynamics.World;
import org.jbox2d.dynamics.joints.RevoluteJoint;
import org.jbox2d.dynamics.joints.RevoluteJointDef;
import toybench.engine.sim.Ticks;

/**
 * The JBox2D world, with its floor, walls and barriers, and the maker of all that is in it.
 *
 * <p>Only polygons and circles are used: edges and chains share scratch vectors between worlds. The
 * library's other static fields are counters that no result depends on.
 */
final class Hall {
  /** How near to the middle of the net a limb can come. */
  static final double NET_GAP = 0.14;

  private static final double HEIGHT = 40;
  private static final double THICKNESS = 4;
  private static final double IMMOVABLE_KILOGRAMS = 1e15;
  private static final double FLOOR_FRICTION = 0.3;
  private static final int VELOCITY_ITERATIONS = 7;
  private static final int POSITION_ITERATIONS = 3;

  static {
    // The library fills its table by Math.sin, which differs between platforms. With the table off
    // it would call StrictMath, which makes 16 KB of garbage a tick, so the table is filled again.
    for (int step = 0; step < MathUtils.sinLUT.length; step++) {
      MathUtils.sinLUT[step] = (float) StrictMath.sin(step * Settings.SINCOS_LUT_PRECISION);
    }
  }

  private final World world = new World(new Vec2());
  private final Vec2 gravity = new Vec2();
  private final double halfWidth;
  private final Body floor;

  Hall(double halfWidth) {
    this.halfWidth = halfWidth;
    world.setAllowSleep(false);
    double span = 2 * (halfWidth + THICKNESS);
    double tall = HEIGHT + 2 * THICKNESS;
    floor = slab(Layer.HALL, 0, -THICKNESS / 2, span, THICKNESS);
    floor.setUserData(Surface.FLOOR);
    floor.getFixtureList().setFriction((float) FLOOR_FRICTION);
    slab(Layer.HALL, 0, HEIGHT + THICKNESS / 2, span, THICKNESS).setUserData(Surface.WALL);
    for (Side side : Side.values()) {
      slab(Layer.HALL, side.sign() * (halfWidth + THICKNESS / 2), HEIGHT / 2, THICKNESS, tall)
          .setUserData(Surface.WALL);
      slab(
              Layer.barrier(side),
              side.sign() * (NET_GAP - THICKNESS / 2),
              HEIGHT / 2,
              THICKNESS,
              tall)
          .setUserData(Surface.NET);
    }
  }

  double halfWidth() {
    return halfWidth;
  }

  Body floor() {
    return floor;
  }

  void listen(ContactListener listener) {
    world.setContactListener(listener);
  }

  void step(double downward) {
    world.setGravity(gravity.set(0, (float) -downward));
    world.step((float) Ticks.SECONDS, VELOCITY_ITERATIONS, POSITION_ITERATIONS);
  }

  /** A body without friction, centred on its shape. */
  Body add(Layer layer, Shape shape, double mass, double x, double y) {
    BodyDef place = new BodyDef();
    place.type = BodyType.DYNAMIC;
    place.position.set((float) x, (float) y);
    MassData atUnitDensity = new MassData();
    shape.computeMass(atUnitDensity, 1);
    FixtureDef fixture = new FixtureDef();
    fixture.shape = shape;
    fixture.density = (float) (mass / atUnitDensity.mass);
    fixture.friction = 0;
    fixture.filter.categoryBits = layer.bit();
    fixture.filter.maskBits = layer.meets();
    Body body = world.createBody(place);
    body.createFixture(fixture);
    return body;
  }

  /** Pins two bodies together at a point. The limits are angles of the child against the parent. */
  RevoluteJoint pin(Body parent, Body child, Vec2 at, double limit, double otherLimit) {
    RevoluteJointDef joint = new RevoluteJointDef();
    joint.initialize(parent, child, at);
    joint.referenceAngle = 0;
    joint.enableLimit = true;
    joint.lowerAngle = (float) Math.min(limit, otherLimit);
    joint.upperAngle = (float) Math.max(limit, otherLimit);
    return (RevoluteJoint) world.createJoint(joint);
  }

  static Shape circle(double radius) {
    CircleShape circle = new CircleShape();
    circle.setRadius((float) radius);
    return circle;
  }

  static Shape box(double width, double length) {
    PolygonShape box = new PolygonShape();
    box.setAsBox((float) width / 2, (float) length / 2);
    return box;
  }

  /** An upright capsule, as near as one polygon comes to it. */
  static Shape capsule(double width, double length) {
    float side = (float) width / 2;
    float end = (float) length / 2;
    float tip = side * 0.4f;
    float shoulder = end - side * 0.6f;
    Vec2[] corners = {
      new Vec2(tip, -end),
      new Vec2(side, -shoulder),
      new Vec2(side, shoulder),
      new Vec2(tip, end),
      new Vec2(-tip, end),
      new Vec2(-side, shoulder),
      new Vec2(-side, -shoulder),
      new Vec2(-tip, -end)
    };
    PolygonShape capsule = new PolygonShape();
    capsule.set(corners, corners.length);
    return capsule;
  }

  /**
   * Held in place by its mass. Against a static body JBox2D would stop each limb at its own time of
   * impact, without regard to its joints, which pulls them apart and is slow. A slab is too thick
   * for a limb to pass, and the ball, a bullet, is swept against everything.
   */
  private Body slab(Layer layer, double x, double y, double width, double height) {
    Body slab = add(layer, box(width, height), IMMOVABLE_KILOGRAMS, x, y);
    slab.setGravityScale(0);
    slab.setFixedRotation(true);
    return slab;
  }
}
