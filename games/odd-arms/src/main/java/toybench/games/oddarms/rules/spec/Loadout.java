package toybench.games.oddarms.rules.spec;

import java.util.List;
import java.util.SortedMap;
import toybench.engine.content.Content;
import toybench.engine.content.Lineup;
import toybench.engine.sim.RunSetup;

/** The ids of what a player takes into a fight. */
public record Loadout(String hero, String returning, String shooter) {
  /** The name of the player's choice of hero. The choices of weapon are named after their slots. */
  public static final String HERO_OPTION = "hero";

  public static Loadout of(RunSetup setup) {
    return new Loadout(
        setup.option(HERO_OPTION),
        setup.option(WeaponSlot.RETURNING.toString()),
        setup.option(WeaponSlot.SHOOTER.toString()));
  }

  /** What a player has who chooses nothing. */
  public static Loadout first(Content content) {
    return new Loadout(
        heroes(content).getFirst(),
        weapons(content, WeaponSlot.RETURNING).getFirst(),
        weapons(content, WeaponSlot.SHOOTER).getFirst());
  }

  /** A setup that has this loadout instead of its own. */
  public RunSetup in(RunSetup setup) {
    return setup
        .withOption(HERO_OPTION, hero)
        .withOption(WeaponSlot.RETURNING.toString(), returning)
        .withOption(WeaponSlot.SHOOTER.toString(), shooter);
  }

  /** The heroes' ids, the default first. */
  public static List<String> heroes(Content content) {
    return Lineup.order(
        content.get(Tuning.KIND).lineup().heroes(), content.all(HeroSpec.KIND).keySet());
  }

  /** The ids of one slot's weapons, the default first. */
  public static List<String> weapons(Content content, WeaponSlot slot) {
    SortedMap<String, WeaponSpec> weapons = content.all(WeaponSpec.KIND);
    weapons.values().removeIf(weapon -> weapon.slot() != slot);
    return Lineup.order(content.get(Tuning.KIND).lineup().weapons(), weapons.keySet());
  }
}
