package toybench.games.oddarms.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.games.oddarms.rules.spec.Loadout;

/**
 * What is tried on the firing range.
 *
 * @param weapons the ids of those that fire, at most one for each slot
 * @param upgrade the id of one that has been picked once
 * @param target the id of the enemy that stands in for the dummies
 */
public record Drill(
    String hero, List<String> weapons, @Nullable String upgrade, @Nullable String target) {

  public static Drill of(Loadout loadout) {
    return new Drill(loadout.hero(), List.of(loadout.returning(), loadout.shooter()), null, null);
  }

  /** One weapon, in the default hero's hands. */
  public static Drill ofWeapon(Content content, String id) {
    return new Drill(Loadout.heroes(content).getFirst(), List.of(id), null, null);
  }

  public Drill by(String otherHero) {
    return new Drill(otherHero, weapons, upgrade, target);
  }

  public Drill upgraded(String id) {
    return new Drill(hero, weapons, id, target);
  }

  public Drill against(String enemy) {
    return new Drill(hero, weapons, upgrade, enemy);
  }
}
