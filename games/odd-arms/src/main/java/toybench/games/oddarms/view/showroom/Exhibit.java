package toybench.games.oddarms.view.showroom;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.games.oddarms.rules.Drill;
import toybench.games.oddarms.rules.FiringRange;
import toybench.games.oddarms.rules.Hero;
import toybench.games.oddarms.rules.spec.EnemySpec;
import toybench.games.oddarms.rules.spec.HeroSpec;
import toybench.games.oddarms.rules.spec.Loadout;
import toybench.games.oddarms.rules.spec.LoadoutSpec;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.rules.spec.Tuning;
import toybench.games.oddarms.rules.spec.UpgradeSpec;
import toybench.games.oddarms.rules.spec.WeaponSpec;
import toybench.ui.text.Words;

/**
 * What the showroom makes of one row.
 *
 * @param staged what stands on the turntable: one thing, or a hero and its two weapons
 * @param damageRate on all of the dummies; empty for a row that has no part in it
 * @param remark one more thing that is worth knowing of the row
 */
record Exhibit(
    Drill drill, List<Slot> staged, OptionalDouble damageRate, Function<Words, String> remark) {

  /** Empty if the content has no such row, or the row is a loadout that cannot be played. */
  static Optional<Exhibit> of(Content content, ContentKind<?> kind, String id) {
    if (kind.equals(HeroSpec.KIND)) {
      return row(content, HeroSpec.KIND, id).map(spec -> hero(content, id, spec));
    }
    if (kind.equals(WeaponSpec.KIND)) {
      return row(content, WeaponSpec.KIND, id)
          .map(_ -> armed(content, Drill.ofWeapon(content, id), List.of(Slot.weapon(id))));
    }
    if (kind.equals(EnemySpec.KIND)) {
      return row(content, EnemySpec.KIND, id).map(spec -> enemy(content, id, spec));
    }
    if (kind.equals(UpgradeSpec.KIND)) {
      return row(content, UpgradeSpec.KIND, id).map(spec -> upgrade(content, id, spec));
    }
    return Optional.ofNullable(LoadoutSpec.playable(content).get(id))
        .filter(_ -> kind.equals(LoadoutSpec.KIND))
        .map(spec -> armed(content, Drill.of(spec.loadout()), Slot.of(spec.loadout())));
  }

  /** Every slot that the range shows, which includes all that is staged. */
  List<Slot> slots() {
    List<Slot> slots = new ArrayList<>(List.of(Slot.hero(drill.hero())));
    drill.weapons().forEach(id -> slots.add(Slot.weapon(id)));
    if (drill.target() != null) {
      slots.add(Slot.enemy(drill.target()));
    }
    return slots;
  }

  private static <T extends Record> Optional<T> row(
      Content content, ContentKind<T> kind, String id) {
    return Optional.ofNullable(content.all(kind).get(id));
  }

  private static Exhibit armed(Content content, Drill drill, List<Slot> staged) {
    double alone = tenths(FiringRange.measure(content, drill, 1));
    return new Exhibit(
        drill, staged, rate(content, drill), words -> words.get("showroom.alone", alone));
  }

  private static Exhibit hero(Content content, String id, HeroSpec spec) {
    Tuning tuning = content.get(Tuning.KIND);
    return new Exhibit(
        Drill.of(Loadout.first(content)).by(id),
        List.of(Slot.hero(id)),
        OptionalDouble.empty(),
        words ->
            words.get(
                "showroom.hero",
                spec.hp(),
                spec.speed(),
                spec.dashDamage(tuning),
                spec.dashCooldown(tuning)));
  }

  private static Exhibit enemy(Content content, String id, EnemySpec spec) {
    Drill drill = Drill.of(Loadout.first(content)).against(id);
    double hp = content.get(Tuning.KIND).enemies().hp(spec.hp(), spec.after());
    double alone = FiringRange.measure(content, drill, 1);
    return new Exhibit(
        drill,
        List.of(Slot.enemy(id)),
        OptionalDouble.empty(),
        words ->
            alone > 0
                ? words.get("showroom.enemy", Math.round(hp), tenths(hp / alone))
                : words.get("showroom.enemy.unhurt", Math.round(hp)));
  }

  /** It is picked once, by the default hero with the default weapon of its slot. */
  private static Exhibit upgrade(Content content, String id, UpgradeSpec spec) {
    if (spec.weapon() == null) {
      Drill drill = Drill.of(Loadout.first(content));
      return new Exhibit(
          drill.upgraded(id),
          List.of(Slot.hero(drill.hero())),
          OptionalDouble.empty(),
          heroGain(content, drill, id));
    }
    String weapon = Loadout.weapons(content, spec.weapon().slot()).getFirst();
    WeaponSpec gainer = row(content, WeaponSpec.KIND, weapon).orElseThrow();
    Drill drill = Drill.ofWeapon(content, weapon);
    double before = rate(content, drill).orElseThrow();
    Function<Words, String> gain =
        spec.hero() == null ? _ -> "" : heroGain(content, drill, id).andThen("\n"::concat);
    return new Exhibit(
        drill.upgraded(id),
        List.of(Slot.weapon(weapon)),
        rate(content, drill.upgraded(id)),
        words ->
            words.get("showroom.upgrade", words.choose(gainer.name(), weapon), before)
                + gain.apply(words));
  }

  private static Function<Words, String> heroGain(Content content, Drill drill, String id) {
    Hero before = new FiringRange(content, drill, 1).fight().hero();
    Hero after = new FiringRange(content, drill.upgraded(id), 1).fight().hero();
    return words ->
        words.get(
            "showroom.gain",
            before.maxHp(),
            after.maxHp(),
            tenths(before.speed()),
            tenths(after.speed()));
  }

  private static OptionalDouble rate(Content content, Drill drill) {
    return OptionalDouble.of(tenths(FiringRange.measure(content, drill, FiringRange.DUMMIES)));
  }

  private static double tenths(double value) {
    return Math.rint(10 * value) / 10;
  }
}
