package toybench.games.oddarms;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.engine.document.Document;
import toybench.engine.tables.TableFormat;
import toybench.engine.tables.Tryout;
import toybench.games.oddarms.rules.spec.EnemySpec;
import toybench.games.oddarms.rules.spec.HeroSpec;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.LoadoutSpec;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.games.oddarms.rules.spec.WeaponSpec;

/** Heroes, weapons, enemies, upgrades and named loadouts, for the Loadout editor. */
final class ArmouryTables implements TableFormat {
  @Override
  public List<ContentKind<?>> kinds() {
    return List.of(
        HeroSpec.KIND, WeaponSpec.KIND, EnemySpec.KIND, UpgradeSpec.KIND, LoadoutSpec.KIND);
  }

  @Override
  public List<String> choices(ContentKind<?> kind, String key, Content content) {
    if (!kind.equals(LoadoutSpec.KIND)) {
      return List.of();
    }
    return switch (key) {
      case "hero" -> Loadout.heroes(content);
      case "returning" -> Loadout.weapons(content, WeaponSlot.RETURNING);
      case "shooter" -> Loadout.weapons(content, WeaponSlot.SHOOTER);
      default -> List.of();
    };
  }

  @Override
  public Tryout tryout(ContentKind<?> kind, String id, Content content) {
    if (kind.equals(HeroSpec.KIND)) {
      return Tryout.with(Map.of(Loadout.HERO_OPTION, id));
    }
    if (kind.equals(WeaponSpec.KIND)) {
      return weapon(id, content);
    }
    if (kind.equals(EnemySpec.KIND)) {
      return Tryout.staged(all -> all.withNumbers(Map.of("enemies." + id + ".after", 0.0)));
    }
    if (kind.equals(UpgradeSpec.KIND)) {
      return onlyCard(kind, id, List.copyOf(content.all(kind).keySet()));
    }
    LoadoutSpec loadout = LoadoutSpec.playable(content).get(id);
    return loadout == null
        ? Tryout.USUAL
        : Tryout.with(
            Map.of(
                Loadout.HERO_OPTION,
                loadout.hero(),
                WeaponSlot.RETURNING.toString(),
                loadout.returning(),
                WeaponSlot.SHOOTER.toString(),
                loadout.shooter()));
  }

  private static Tryout weapon(String id, Content content) {
    WeaponSlot slot = Objects.requireNonNull(content.all(WeaponSpec.KIND).get(id)).slot();
    return slot == WeaponSlot.ORBIT
        ? onlyCard(WeaponSpec.KIND, id, Loadout.weapons(content, slot))
        : Tryout.with(Map.of(slot.toString(), id));
  }

  /** What is dealt on a card is sure to turn up once its rivals are out of the deck. */
  private static Tryout onlyCard(ContentKind<?> kind, String id, List<String> deck) {
    return Tryout.staged(content -> {
      Map<String, Document<?>> kept = new HashMap<>(content.documents());
      deck.stream().filter(rival -> !rival.equals(id)).map(kind::file).forEach(kept::remove);
      return content.replacing(List.of(kind), kept);
    });
  }
}
