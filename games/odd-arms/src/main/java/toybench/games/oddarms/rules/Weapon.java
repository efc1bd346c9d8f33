package toybench.games.oddarms.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import toybench.engine.sim.StateHash;
import toybench.games.oddarms.rules.spec.Tuning;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSpec;

/** A weapon in hand. It works by itself. */
public abstract sealed class Weapon permits Orbit, Returning, Shooter {
  final Combat combat;
  final List<Missile> missiles = new ArrayList<>();

  /** Scratch space for the enemies that one missile touches. */
  final List<Enemy> touched = new ArrayList<>();

  private final Specs specs;
  private final String id;
  private final Happening.Cause cause;
  private final List<Missile> readOnly = Collections.unmodifiableList(missiles);
  private final List<String> upgrades = new ArrayList<>();
  private WeaponStats stats;
  private int hits;

  Weapon(Specs specs, String id, Combat combat, Happening.Cause cause) {
    this.specs = specs;
    this.id = id;
    this.combat = combat;
    this.cause = cause;
    stats = WeaponStats.of(specs.weapon(id), specs.tuning());
  }

  public final String id() {
    return id;
  }

  public final WeaponSpec spec() {
    return specs.weapon(id);
  }

  public final WeaponStats stats() {
    return stats;
  }

  /** 1, and one more for each upgrade. */
  public final int level() {
    return 1 + upgrades.size();
  }

  /** Its orbiters, or what it has in the air. */
  public final List<Missile> missiles() {
    return readOnly;
  }

  /** Works for one tick. The pace is the factor on attack speed. */
  abstract void step(Hero hero, double pace);

  final void upgrade(String upgradeId) {
    upgrades.add(upgradeId);
    retune();
  }

  final void retune() {
    stats = WeaponStats.of(spec(), specs.tuning());
    for (String upgrade : upgrades) {
      UpgradeSpec.WeaponGain gain = specs.upgrade(upgrade).weapon();
      if (gain != null) {
        stats = stats.with(gain, specs.tuning().of(spec().slot()).most());
      }
    }
  }

  final void hit(Enemy enemy, Body from) {
    Tuning.CriticalRules rule = specs.tuning().critical();
    hits++;
    boolean critical = hits % rule.every() == 0;
    enemy.knockAway(from, stats.knockback());
    combat.strike(enemy, stats.damage() * (critical ? rule.factor() : 1), critical, cause);
  }

  /** Hits the enemies that a missile touches and has not hit before. */
  final void cutThrough(Missile missile, Hero hero) {
    combat.swarm().touching(missile, stats.hitRadius(), touched);
    for (int i = 0; i < touched.size(); i++) {
      if (missile.firstMeeting(touched.get(i))) {
        hit(touched.get(i), hero);
      }
    }
  }

  /** Sends the weapon's count of missiles from the hero, fanned evenly about a direction. */
  final void launch(Hero hero, double angle, double radiansApart) {
    for (int i = 0; i < stats.count(); i++) {
      missiles.add(new Missile(hero, angle + (i - (stats.count() - 1) / 2.0) * radiansApart));
    }
  }

  void hash(StateHash hash) {
    hash.add((long) id.hashCode()).add((long) upgrades.hashCode()).add((long) hits);
    missiles.forEach(missile -> missile.hash(hash));
  }
}
