package toybench.games.oddarms.rules;

import java.util.Objects;
import toybench.games.oddarms.rules.spec.Tuning;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSpec;

/**
 * A weapon's figures, once its slot's base values, its own factors and its upgrades are combined.
 *
 * @param every seconds between throws, volleys or an orbiter's hits on one enemy
 * @param radius of the orbit, or how far it flies
 */
public record WeaponStats(
    int count,
    double damage,
    double every,
    double speed,
    double radius,
    double hitRadius,
    double knockback) {

  /** Before any upgrade. */
  public static WeaponStats of(WeaponSpec spec, Tuning tuning) {
    Tuning.SlotRules base = tuning.of(spec.slot());
    return new WeaponStats(
        spec.count(),
        base.damage() * spec.damage(),
        Objects.requireNonNullElse(spec.every(), base.every()),
        base.speed() * spec.speed(),
        Objects.requireNonNullElse(spec.radius(), base.radius()),
        Objects.requireNonNullElse(spec.hitRadius(), base.hitRadius()),
        base.knockback() * Objects.requireNonNullElse(spec.knockback(), 1.0));
  }

  /** After one more upgrade, which cannot take the count past a limit. */
  WeaponStats with(UpgradeSpec.WeaponGain gain, int most) {
    return new WeaponStats(
        Math.max(count, Math.min(most, count + gain.count())),
        damage * factor(gain.damage()),
        every / factor(gain.rate()),
        speed * factor(gain.speed()),
        radius * factor(gain.reach()),
        hitRadius,
        knockback);
  }

  private static double factor(double percent) {
    return 1 + percent / 100;
  }
}
