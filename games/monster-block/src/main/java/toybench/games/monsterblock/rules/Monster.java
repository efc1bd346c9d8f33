package toybench.games.monsterblock.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;

/** The monster's body: where it is, where it faces, and how it gets about among the buildings. */
public final class Monster {
  private final Clearance clearance = new Clearance();
  private Footprint footprint;
  private double height;
  private double x;
  private double z;
  private double heading;
  private double velocityX;
  private double velocityZ;

  Monster(Footprint footprint, double height, Tuning tuning, City city) {
    x = city.layout().start().x();
    z = city.layout().start().y();
    this.footprint = footprint;
    reshape(footprint, height, tuning, city);
  }

  Monster(Monster other) {
    footprint = other.footprint;
    height = other.height;
    x = other.x;
    z = other.z;
    heading = other.heading;
    velocityX = other.velocityX;
    velocityZ = other.velocityZ;
  }

  public double x() {
    return x;
  }

  public double z() {
    return z;
  }

  public double heading() {
    return heading;
  }

  public double height() {
    return height;
  }

  /** How fast its legs are going; a wall may be holding it back. */
  public double speed() {
    return Plane.length(velocityX, velocityZ);
  }

  public Footprint footprint() {
    return footprint;
  }

  /** How far it would have to turn, either way, to face a heading. */
  public double angleTo(double other) {
    return Math.abs(Plane.turn(heading, other));
  }

  /** Takes a new size, and steps clear of anything that it now overlaps. */
  void reshape(Footprint changed, double changedHeight, Tuning tuning, City city) {
    footprint = changed;
    height = changedHeight;
    clearance.shape(footprint, heading, tuning.movement().margin());
    clearance.settle(x, z, city);
    takeClearedPlace();
  }

  /** Turns for one tick. A wall nudges the body away rather than stopping the turn. */
  void turnToward(double wanted, Tuning.Movement movement, City city) {
    double most = Math.toRadians(movement.turnRate()) * Ticks.SECONDS;
    double turned = Plane.turn(0, heading + Math.clamp(Plane.turn(heading, wanted), -most, most));
    clearance.shape(footprint, turned, movement.margin());
    if (clearance.settle(x, z, city)) {
      heading = turned;
      takeClearedPlace();
    }
  }

  /** Walks for one tick, sliding along walls. */
  void walk(Vec2 stick, double topSpeed, Tuning.Movement movement, City city) {
    accelerate(stick.x() * topSpeed, stick.y() * topSpeed, movement.acceleration());
    double stride = speed() * Ticks.SECONDS;
    if (stride == 0) {
      return;
    }
    double aheadX = velocityX / speed();
    double aheadZ = velocityZ / speed();
    clearance.shape(footprint, heading, movement.margin());
    if (!clearance.settle(x + aheadX * stride, z + aheadZ * stride, city)) {
      return;
    }
    double lost = stride - ((clearance.x() - x) * aheadX + (clearance.z() - z) * aheadZ);
    takeClearedPlace();
    Building touched = clearance.touched();
    if (touched != null && !touched.solid().crossedBy(x, z, aheadX, aheadZ)) {
      // It was heading past the building, and only a shoulder caught the corner.
      double aside = -Math.signum(touched.solid().sideOf(x, z, aheadX, aheadZ)) * lost;
      if (clearance.settle(x + aheadZ * aside, z - aheadX * aside, city)) {
        takeClearedPlace();
      }
    }
  }

  void hash(StateHash hash) {
    hash.add(x).add(z).add(heading).add(velocityX).add(velocityZ).add(height);
    footprint.hash(hash);
  }

  private void accelerate(double wantedX, double wantedZ, double acceleration) {
    double gap = Plane.length(wantedX - velocityX, wantedZ - velocityZ);
    double most = acceleration * Ticks.SECONDS;
    if (gap <= most) {
      velocityX = wantedX;
      velocityZ = wantedZ;
    } else {
      velocityX += (wantedX - velocityX) * most / gap;
      velocityZ += (wantedZ - velocityZ) * most / gap;
    }
  }

  private void takeClearedPlace() {
    x = clearance.x();
    z = clearance.z();
  }
}
