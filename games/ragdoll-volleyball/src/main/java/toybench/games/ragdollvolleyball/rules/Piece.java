package toybench.games.ragdollvolleyball.rules;

import org.jbox2d.dynamics.Body;
import toybench.engine.sim.StateHash;

/**
 * One rigid thing: a limb, the ball or a segment of the net. Its place is that of its centre, and
 * its angle is in radians, anticlockwise, and never wraps. The methods that take a {@code blend}
 * give the state between the tick before (0) and this one (1).
 */
public final class Piece {
  private final Body body;
  private final double width;
  private final double length;
  private double lastX;
  private double lastY;
  private double lastAngle;

  Piece(Body body, double width, double length) {
    this.body = body;
    this.width = width;
    this.length = length;
    remember();
  }

  public double x() {
    return body.getPosition().x;
  }

  public double x(double blend) {
    return lastX + (x() - lastX) * blend;
  }

  public double y() {
    return body.getPosition().y;
  }

  public double y(double blend) {
    return lastY + (y() - lastY) * blend;
  }

  public double angle() {
    return body.getAngle();
  }

  public double angle(double blend) {
    return lastAngle + (angle() - lastAngle) * blend;
  }

  public double speedX() {
    return body.getLinearVelocity().x;
  }

  public double speedY() {
    return body.getLinearVelocity().y;
  }

  public double speed() {
    return Math.sqrt(speedX() * speedX() + speedY() * speedY());
  }

  /** In radians a second. */
  public double spin() {
    return body.getAngularVelocity();
  }

  /** Along x, at angle 0. */
  public double width() {
    return width;
  }

  /** Along y, at angle 0. */
  public double length() {
    return length;
  }

  Body body() {
    return body;
  }

  void remember() {
    lastX = x();
    lastY = y();
    lastAngle = angle();
  }

  /** Nothing in the world sleeps, so the velocity can be written in place. */
  void setSpeed(double x, double y) {
    body.getLinearVelocity().set((float) x, (float) y);
  }

  void limitSpeed(double most) {
    double speed = speed();
    if (speed > most) {
      setSpeed(speedX() * most / speed, speedY() * most / speed);
    }
  }

  void hash(StateHash hash) {
    hash.add(x()).add(y()).add(angle()).add(speedX()).add(speedY()).add(spin());
  }
}
