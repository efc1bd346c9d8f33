package toybench.games.ragdollvolleyball.rules;

import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.ContactEdge;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** The ball, and where it is going. */
public final class Ball {
  private static final double KILOGRAMS = 0.85;
  private static final float FRICTION = 0.1f;
  private static final float SPIN_DAMPING = 0.3f;

  /** A ball that stays within this distance of one spot is at rest. */
  private static final double REST_METRES = 0.25;

  private final Piece piece;
  private final double radius;
  private final double reach;
  private double gravity;
  private double bounce;
  private double restX;
  private double restY;
  private int restTicks;

  Ball(Hall hall, Tuning tuning) {
    radius = tuning.ball().radius();
    reach = hall.halfWidth() - radius;
    Body body = hall.add(Layer.BALL, Hall.circle(radius), KILOGRAMS, 0, tuning.serve().height());
    body.setBullet(true);
    body.setAngularDamping(SPIN_DAMPING);
    body.getFixtureList().setFriction(FRICTION);
    piece = new Piece(body, 2 * radius, 2 * radius);
    retune(tuning);
  }

  /** Its place, angle and speed. */
  public Piece piece() {
    return piece;
  }

  public double x() {
    return piece.x();
  }

  public double y() {
    return piece.y();
  }

  public double radius() {
    return radius;
  }

  /** The time until it falls through a height, or until its peak if it will not get that high. */
  public double secondsUntil(double height) {
    return Math.max(0, secondsUntil(height, piece.speedY()));
  }

  /** Where it will be, allowing for a bounce off a wall but not for the net or a body. */
  public double xAfter(double seconds) {
    double free = x() + piece.speedX() * seconds;
    double beyond = Math.abs(free) - reach;
    return beyond <= 0 ? free : Math.signum(free) * Math.max(-reach, reach - beyond * bounce);
  }

  double secondsUntil(double height, double rise) {
    return (rise + Math.sqrt(Math.max(0, rise * rise + 2 * gravity * (y() - height)))) / gravity;
  }

  double yAfter(double seconds, double rise) {
    return y() + rise * seconds - gravity * seconds * seconds / 2;
  }

  void retune(Tuning tuning) {
    gravity = tuning.ballGravity();
    bounce = tuning.ball().bounce();
    Body body = piece.body();
    body.getFixtureList().setRestitution((float) bounce);
    // A contact keeps the restitution that it began with.
    for (ContactEdge edge = body.getContactList(); edge != null; edge = edge.next) {
      edge.contact.resetRestitution();
    }
  }

  /** Puts it somewhere else, still, weightless and out of reach. */
  void hang(double x, double y) {
    Body body = piece.body();
    body.setActive(false);
    body.setTransform(new Vec2((float) x, (float) y), 0);
    body.setAngularVelocity(0);
    body.setGravityScale(0);
    piece.setSpeed(0, 0);
    piece.remember();
    restTicks = 0;
  }

  /** Whether it can be hit. A serve cannot, until the server has been ready on her feet. */
  public boolean inReach() {
    return piece.body().isActive();
  }

  /** Lets a hanging ball be hit, and moves it for a tick. */
  void drift(double speedX, double speedY) {
    piece.body().setActive(true);
    piece.setSpeed(speedX, speedY);
  }

  /** Lets it fall for a tick. */
  void fly(Tuning.BallRules rules) {
    piece.body().setActive(true);
    piece.body().setGravityScale((float) rules.weight());
    piece.limitSpeed(rules.topSpeed());
    if (Math.abs(x() - restX) > REST_METRES || Math.abs(y() - restY) > REST_METRES) {
      restX = x();
      restY = y();
      restTicks = 0;
    }
    restTicks++;
  }

  /** How long it has stayed in one spot, held up by something: the top of a slow lob is no rest. */
  boolean restedFor(double seconds) {
    double slowestPeak = 2 * Math.sqrt(4 * REST_METRES / gravity);
    return Ticks.toSeconds(restTicks) >= Math.max(seconds, slowestPeak);
  }

  void hash(StateHash hash) {
    piece.hash(hash);
    hash.add(restX).add(restY).add(restTicks);
  }
}
