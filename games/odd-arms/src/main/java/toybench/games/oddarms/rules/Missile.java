package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.StateHash;

/** An orbiter, a thrown weapon or a shot. It is the same object for as long as it flies. */
public final class Missile extends Body {
  private final List<Enemy> met = new ArrayList<>();
  private double heading;
  private double directionX;
  private double directionZ;
  private double travelled;
  private boolean returning;

  /** What a homing shot is following. */
  @Nullable Enemy target;

  Missile(Body from, double heading) {
    super(from.x, from.z);
    head(heading);
  }

  /** In radians from +X toward +Z. An orbiter's points away from the hero. */
  public double heading() {
    return heading;
  }

  /** How far it has flown outward. */
  public double travelled() {
    return travelled;
  }

  /** Whether a thrown weapon is on its way back. */
  public boolean returning() {
    return returning;
  }

  void head(double angle) {
    heading = angle;
    directionX = StrictMath.cos(angle);
    directionZ = StrictMath.sin(angle);
  }

  void fly(double step) {
    x += directionX * step;
    z += directionZ * step;
    travelled += step;
  }

  /** Goes to a distance from a body, along its heading. */
  void standOff(Body centre, double distance) {
    x = centre.x + directionX * distance;
    z = centre.z + directionZ * distance;
  }

  /** On the way back it can hit the same enemies again. */
  void turnBack() {
    returning = true;
    met.clear();
  }

  boolean firstMeeting(Enemy enemy) {
    return !met.contains(enemy) && met.add(enemy);
  }

  @Override
  void hash(StateHash hash) {
    super.hash(hash);
    hash.add(heading).add(travelled).add(returning).add(target == null ? -1L : target.serial());
    met.forEach(enemy -> hash.add((long) enemy.serial()));
  }
}
