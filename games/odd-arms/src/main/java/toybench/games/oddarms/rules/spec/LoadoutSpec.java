package toybench.games.oddarms.rules.spec;

import java.util.SortedMap;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.document.DocumentType;

/**
 * A named loadout's file: the ids of a hero and two weapons, which the menu offers as one choice.
 *
 * @param name by language code
 */
public record LoadoutSpec(
    SortedMap<String, String> name, String hero, String returning, String shooter) {

  public static final ContentKind<LoadoutSpec> KIND =
      new ContentKind<>(
          "loadouts/", new DocumentType<>("toybench/odd-arms/loadout", 1, LoadoutSpec.class));

  /** Those that can be played, by id. */
  public static SortedMap<String, LoadoutSpec> playable(Content content) {
    SortedMap<String, LoadoutSpec> loadouts = content.all(KIND);
    loadouts.values().removeIf(spec -> !spec.playableIn(content));
    return loadouts;
  }

  public Loadout loadout() {
    return new Loadout(hero, returning, shooter);
  }

  private boolean playableIn(Content content) {
    return Loadout.heroes(content).contains(hero)
        && Loadout.weapons(content, WeaponSlot.RETURNING).contains(returning)
        && Loadout.weapons(content, WeaponSlot.SHOOTER).contains(shooter);
  }
}
