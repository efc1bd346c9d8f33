package toybench.games.oddarms.rules;

import toybench.engine.sim.StateHash;
import toybench.engine.sim.Ticks;

/** Orbiters, evenly spaced round the hero. */
public final class Orbit extends Weapon {
  private static final double FULL_TURN = 2 * Math.PI;

  private double angle;

  /** Seconds of attacking, which pass faster in a frenzy. */
  private double clock;

  Orbit(Specs specs, String id, Combat combat) {
    super(specs, id, combat, Happening.Cause.ORBIT);
  }

  @Override
  void step(Hero hero, double pace) {
    WeaponStats stats = stats();
    clock += pace * Ticks.SECONDS;
    angle = (angle + stats.speed() / stats.radius() * pace * Ticks.SECONDS) % FULL_TURN;
    while (missiles.size() > stats.count()) {
      missiles.removeLast();
    }
    while (missiles.size() < stats.count()) {
      missiles.add(new Missile(hero, angle));
    }
    for (int i = 0; i < missiles.size(); i++) {
      Missile orbiter = missiles.get(i);
      orbiter.beginTick();
      orbiter.head(angle + FULL_TURN * i / missiles.size());
      orbiter.standOff(hero, stats.radius());
      grind(orbiter, hero);
    }
  }

  @Override
  void hash(StateHash hash) {
    super.hash(hash);
    hash.add(angle).add(clock);
  }

  private void grind(Missile orbiter, Hero hero) {
    combat.swarm().touching(orbiter, stats().hitRadius(), touched);
    for (int i = 0; i < touched.size(); i++) {
      Enemy enemy = touched.get(i);
      if (clock >= enemy.orbitReadyAt) {
        enemy.orbitReadyAt = clock + stats().every();
        hit(enemy, hero);
      }
    }
  }
}
