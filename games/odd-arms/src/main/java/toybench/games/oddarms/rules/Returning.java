package toybench.games.oddarms.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** Thrown at the nearest enemy. It cuts both ways, and is thrown again only once all are back. */
public final class Returning extends Weapon {
  private static final double RADIANS_APART = 0.5;

  /** An enemy a little out of reach will have walked into it. */
  private static final double LEAD = 1.5;

  private double sinceThrow = Double.POSITIVE_INFINITY;

  Returning(Specs specs, String id, Combat combat) {
    super(specs, id, combat, Happening.Cause.RETURNING);
  }

  @Override
  void step(Hero hero, double pace) {
    sinceThrow += pace * Ticks.SECONDS;
    if (missiles.isEmpty() && sinceThrow >= stats().every()) {
      throwAtNearest(hero);
    }
    for (int i = missiles.size() - 1; i >= 0; i--) {
      Missile blade = missiles.get(i);
      fly(blade, hero, stats().speed() * pace);
      cutThrough(blade, hero);
      if (blade.returning() && blade.distanceTo(hero) <= hero.radius()) {
        missiles.remove(i);
        combat.report(new Happening.Caught());
      }
    }
  }

  @Override
  void hash(StateHash hash) {
    super.hash(hash);
    hash.add(sinceThrow);
  }

  private void throwAtNearest(Hero hero) {
    Enemy target = combat.swarm().nearest(hero, stats().radius() + LEAD);
    if (target != null) {
      sinceThrow = 0;
      launch(hero, hero.angleTo(target), RADIANS_APART);
      combat.report(new Happening.Thrown());
    }
  }

  private void fly(Missile blade, Hero hero, double speed) {
    blade.beginTick();
    if (blade.returning()) {
      // With the hero's own speed added, it cannot be outrun.
      blade.approach(hero, (speed + hero.speed()) * Ticks.SECONDS);
      return;
    }
    blade.fly(speed * Ticks.SECONDS);
    if (blade.travelled() >= stats().radius()) {
      blade.turnBack();
    }
  }
}
