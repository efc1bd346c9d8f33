package toybench.games.oddarms.view.menu;

import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.games.oddarms.rules.spec.HeroSpec;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.Pitch;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.rules.spec.Tuning;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.games.oddarms.rules.spec.WeaponSpec;

/** Lists the heroes and weapons that can be chosen, with the figures to compare them by. */
final class Wares {
  /** A hero or a weapon on a shelf. */
  record Item(
      Slot slot, SortedMap<String, String> name, @Nullable Pitch pitch, List<Figure> figures) {}

  /**
   * A number to show beside a bar.
   *
   * @param key of its words, which take the value and the detail
   */
  record Figure(String key, double value, double detail) {
    Figure(String key, double value) {
      this(key, value, 0);
    }
  }

  private Wares() {}

  static List<Item> heroes(Content content) {
    Tuning tuning = content.get(Tuning.KIND);
    SortedMap<String, HeroSpec> heroes = content.all(HeroSpec.KIND);
    return Loadout.heroes(content).stream()
        .map(id -> hero(id, Objects.requireNonNull(heroes.get(id)), tuning))
        .toList();
  }

  static List<Item> weapons(Content content, WeaponSlot slot) {
    SortedMap<String, WeaponSpec> weapons = content.all(WeaponSpec.KIND);
    return Loadout.weapons(content, slot).stream()
        .map(id -> weapon(id, Objects.requireNonNull(weapons.get(id))))
        .toList();
  }

  private static Item hero(String id, HeroSpec hero, Tuning tuning) {
    return new Item(
        Slot.hero(id),
        hero.name(),
        hero.pitch(),
        List.of(
            new Figure("figure.hp", hero.hp()),
            new Figure("figure.speed", hero.speed()),
            new Figure("figure.dash", hero.dashDamage(tuning), hero.dashCooldown(tuning)),
            new Figure("figure.magnet", hero.magnet(tuning))));
  }

  private static Item weapon(String id, WeaponSpec weapon) {
    return new Item(Slot.weapon(id), weapon.name(), weapon.pitch(), List.of());
  }
}
