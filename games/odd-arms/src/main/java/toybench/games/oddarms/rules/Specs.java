package toybench.games.oddarms.rules;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.content.Content;
import toybench.games.oddarms.rules.spec.EnemySpec;
import toybench.games.oddarms.rules.spec.HeroSpec;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.Tuning;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.games.oddarms.rules.spec.WeaponSpec;

/**
 * The content that a fight runs on, by id. Nothing ever leaves it, since a replay does not record
 * that a file was removed.
 */
public final class Specs {
  private final SortedMap<String, HeroSpec> heroes = new TreeMap<>();
  private final SortedMap<String, WeaponSpec> weapons = new TreeMap<>();
  private final SortedMap<String, EnemySpec> enemies = new TreeMap<>();
  private final SortedMap<String, UpgradeSpec> upgrades = new TreeMap<>();
  private final SequencedSet<String> orbitWeapons = new LinkedHashSet<>();
  private Tuning tuning;

  Specs(Content content) {
    tuning = content.get(Tuning.KIND);
    take(content);
  }

  public Tuning tuning() {
    return tuning;
  }

  public HeroSpec hero(String id) {
    return Objects.requireNonNull(heroes.get(id), id);
  }

  public WeaponSpec weapon(String id) {
    return Objects.requireNonNull(weapons.get(id), id);
  }

  public EnemySpec enemy(String id) {
    return Objects.requireNonNull(enemies.get(id), id);
  }

  public UpgradeSpec upgrade(String id) {
    return Objects.requireNonNull(upgrades.get(id), id);
  }

  SortedMap<String, EnemySpec> enemies() {
    return enemies;
  }

  Set<String> upgrades() {
    return upgrades.keySet();
  }

  /** The ids of those that the first level may offer. */
  public Set<String> orbitWeapons() {
    return Collections.unmodifiableSet(orbitWeapons);
  }

  void take(Content content) {
    tuning = content.get(Tuning.KIND);
    heroes.putAll(content.all(HeroSpec.KIND));
    enemies.putAll(content.all(EnemySpec.KIND));
    upgrades.putAll(content.all(UpgradeSpec.KIND));
    // A weapon that may be in hand cannot move to another slot until the next fight.
    content
        .all(WeaponSpec.KIND)
        .forEach((id, spec) ->
            weapons.merge(id, spec, (old, now) -> old.slot() == now.slot() ? now : old));
    Loadout.weapons(content, WeaponSlot.ORBIT).stream()
        .filter(id -> weapon(id).slot() == WeaponSlot.ORBIT)
        .forEach(orbitWeapons::add);
  }
}
