package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.games.oddarms.rules.spec.Tuning;

/** Deals damage to enemies, and pays out for each kill. */
final class Combat {
  private final Specs specs;
  private final Swarm swarm;
  private final Crystals crystals;
  private final Streak streak;
  private final List<Happening> happenings;
  private final List<Enemy> struck = new ArrayList<>();
  private int kills;
  private int energy;
  private int novas;
  private double damageDealt;

  Combat(Specs specs, Swarm swarm, Crystals crystals, Streak streak, List<Happening> happenings) {
    this.specs = specs;
    this.swarm = swarm;
    this.crystals = crystals;
    this.streak = streak;
    this.happenings = happenings;
  }

  Swarm swarm() {
    return swarm;
  }

  int kills() {
    return kills;
  }

  int energy() {
    return energy;
  }

  int novas() {
    return novas;
  }

  /** The health that enemies have lost; what a blow deals beyond that does not count. */
  double damageDealt() {
    return damageDealt;
  }

  void report(Happening happening) {
    happenings.add(happening);
  }

  void strike(Enemy enemy, double damage, boolean critical, Happening.Cause cause) {
    damageDealt += Math.min(damage, enemy.hp());
    enemy.hurt(damage);
    report(new Happening.EnemyHit(enemy, damage, critical, cause));
    if (!enemy.alive()) {
      Tuning.NovaRules nova = specs.tuning().nova();
      kills++;
      energy = Math.min(nova.energy(), energy + nova.energyPerKill());
      streak.addKill();
      crystals.drop(enemy);
      report(new Happening.EnemyKilled(enemy));
    }
  }

  /** Hurts the enemies near a dashing hero, each once a dash. */
  void dashThrough(Hero hero) {
    Tuning.DashRules dash = specs.tuning().dash();
    swarm.touching(hero, dash.reach(), struck);
    for (Enemy enemy : struck) {
      if (enemy.lastDash != hero.dashes() && enemy.distanceTo(hero) <= dash.reach()) {
        enemy.lastDash = hero.dashes();
        enemy.knockAway(hero, dash.knockback());
        strike(enemy, hero.spec().dashDamage(specs.tuning()), false, Happening.Cause.DASH);
      }
    }
  }

  /** Fires the nova if it is charged, and says whether it was. */
  boolean tryNova(Hero hero) {
    Tuning.NovaRules nova = specs.tuning().nova();
    if (energy < nova.energy()) {
      return false;
    }
    energy = 0;
    novas++;
    report(new Happening.NovaFired(hero.x, hero.z, nova.radius()));
    swarm.touching(hero, nova.radius(), struck);
    for (Enemy enemy : struck) {
      enemy.knockAway(hero, nova.knockback());
      strike(enemy, nova.damage(), false, Happening.Cause.NOVA);
    }
    crystals.pullAll();
    return true;
  }

  /** The damage of the worst enemy that is touching the hero; 0 if none is. */
  double contactDamage(Hero hero) {
    swarm.touching(hero, hero.radius(), struck);
    double worst = 0;
    for (int i = 0; i < struck.size(); i++) {
      worst = Math.max(worst, struck.get(i).spec().contact());
    }
    return worst;
  }

  void hash(StateHash hash) {
    hash.add((long) kills).add((long) energy).add(damageDealt);
  }
}
