package toybench.games.oddarms.rules.spec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.SequencedMap;
import toybench.engine.content.Content;

/** A place that one model fills, written {@code hero:cat}. */
public record Slot(Kind kind, String id) {

  /** The kinds of thing that have a model. */
  public enum Kind {
    HERO,
    WEAPON,
    ENEMY,
    PROP
  }

  public static Slot hero(String id) {
    return new Slot(Kind.HERO, id);
  }

  public static Slot weapon(String id) {
    return new Slot(Kind.WEAPON, id);
  }

  public static Slot enemy(String id) {
    return new Slot(Kind.ENEMY, id);
  }

  public static Slot prop(String id) {
    return new Slot(Kind.PROP, id);
  }

  /** A loadout's hero, returning weapon and shooter. */
  public static List<Slot> of(Loadout loadout) {
    return List.of(hero(loadout.hero()), weapon(loadout.returning()), weapon(loadout.shooter()));
  }

  /** Every slot of some content, with its look. */
  public static SequencedMap<Slot, Look> looks(Content content) {
    SequencedMap<Slot, Look> looks = new LinkedHashMap<>();
    content.all(HeroSpec.KIND).forEach((id, spec) -> looks.put(hero(id), spec.look()));
    content.all(WeaponSpec.KIND).forEach((id, spec) -> looks.put(weapon(id), spec.look()));
    content.all(EnemySpec.KIND).forEach((id, spec) -> looks.put(enemy(id), spec.look()));
    content.all(PropSpec.KIND).forEach((id, spec) -> looks.put(prop(id), spec.look()));
    return looks;
  }

  @Override
  public String toString() {
    return kind.name().toLowerCase(Locale.ROOT) + ":" + id;
  }
}
