package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;
import toybench.games.oddarms.rules.spec.WeaponSpec;

/** Fires volleys at the nearest enemy in range. */
public final class Shooter extends Weapon {
  private static final double HOMING_RADIANS_A_SECOND = 9;

  private final List<Enemy> splashed = new ArrayList<>();
  private double sinceVolley = Double.POSITIVE_INFINITY;
  private double aim = Math.PI / 2;

  Shooter(Specs specs, String id, Combat combat) {
    super(specs, id, combat, Happening.Cause.SHOOTER);
  }

  public WeaponSpec.Shot shot() {
    return Objects.requireNonNull(spec().shot(), "checked content gives each shooter a shot");
  }

  /** Where it last fired, in radians from +X toward +Z. */
  public double aim() {
    return aim;
  }

  @Override
  void step(Hero hero, double pace) {
    double passed = pace * Ticks.SECONDS;
    sinceVolley += passed;
    if (sinceVolley >= stats().every()) {
      fireAtNearest(hero, passed);
    }
    WeaponSpec.Shot shot = shot();
    for (int i = missiles.size() - 1; i >= 0; i--) {
      Missile missile = missiles.get(i);
      missile.beginTick();
      if (shot.homing()) {
        steer(missile);
      }
      missile.fly(stats().speed() * Ticks.SECONDS);
      if (strike(missile, shot, hero) || missile.travelled() >= stats().radius()) {
        missiles.remove(i);
      }
    }
  }

  @Override
  void hash(StateHash hash) {
    super.hash(hash);
    hash.add(sinceVolley);
  }

  private void fireAtNearest(Hero hero, double passed) {
    Enemy target = combat.swarm().nearest(hero, stats().radius());
    if (target != null) {
      // A fraction of a tick carries over, so the rate is exact. A wait for a target does not.
      double late = sinceVolley - stats().every();
      sinceVolley = late < passed ? late : 0;
      aim = hero.angleTo(target);
      launch(hero, aim, Math.toRadians(shot().fan()));
      combat.report(new Happening.Fired(shot().ammo()));
    }
  }

  private void steer(Missile missile) {
    if (missile.target == null || !missile.target.alive()) {
      missile.target = combat.swarm().nearest(missile, stats().radius());
    }
    if (missile.target != null) {
      double off =
          Math.IEEEremainder(missile.angleTo(missile.target) - missile.heading(), 2 * Math.PI);
      double most = HOMING_RADIANS_A_SECOND * Ticks.SECONDS;
      missile.head(missile.heading() + Math.clamp(off, -most, most));
    }
  }

  /** Hurts what a shot has reached, and says whether that used it up. */
  private boolean strike(Missile missile, WeaponSpec.Shot shot, Hero hero) {
    combat.swarm().touching(missile, stats().hitRadius(), touched);
    for (int i = 0; i < touched.size(); i++) {
      Enemy enemy = touched.get(i);
      if (enemy.alive() && missile.firstMeeting(enemy)) {
        if (shot.splash() > 0) {
          burst(enemy, shot, hero);
        } else {
          hit(enemy, hero);
        }
        if (!shot.piercing()) {
          return true;
        }
      }
    }
    return false;
  }

  private void burst(Enemy on, WeaponSpec.Shot shot, Hero hero) {
    combat.report(new Happening.Splashed(shot.ammo(), on.x, on.z, shot.splash()));
    combat.swarm().touching(on, shot.splash(), splashed);
    for (int i = 0; i < splashed.size(); i++) {
      hit(splashed.get(i), hero);
    }
  }
}
