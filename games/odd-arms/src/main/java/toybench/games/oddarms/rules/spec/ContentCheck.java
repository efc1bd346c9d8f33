package toybench.games.oddarms.rules.spec;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Stream;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Suggestions;
import toybench.engine.model.gltf.GlbReader;

/** What must hold between the game's files, beyond each number's own range. */
public final class ContentCheck {
  /**
   * Why a model cannot be read; empty if it can. It is kept with the file, since reading is slow.
   */
  private record Verdict(Optional<String> failure) {}

  private ContentCheck() {}

  public static List<Flaw> flaws(Content content) {
    List<Flaw> flaws = new ArrayList<>();
    checkSpawns(content.get(Tuning.KIND).spawn(), flaws);
    checkWeapons(content, flaws);
    checkShares(content.all(EnemySpec.KIND), flaws);
    checkLineup(content, flaws);
    checkLoadouts(content, flaws);
    checkModels(content, flaws);
    return flaws;
  }

  private static void checkSpawns(Tuning.SpawnRules spawn, List<Flaw> flaws) {
    String file = Tuning.KIND.location();
    if (spawn.nearest() > spawn.farthest()) {
      flaws.add(Flaw.fatal(file, "spawn.nearest", "spawn.nearest is over spawn.farthest"));
    }
    if (spawn.openingNearest() > spawn.openingFarthest()) {
      flaws.add(
          Flaw.fatal(
              file, "spawn.openingNearest", "spawn.openingNearest is over spawn.openingFarthest"));
    }
  }

  private static void checkWeapons(Content content, List<Flaw> flaws) {
    for (Map.Entry<String, WeaponSpec> entry : content.all(WeaponSpec.KIND).entrySet()) {
      String file = WeaponSpec.KIND.file(entry.getKey());
      boolean shooter = entry.getValue().slot() == WeaponSlot.SHOOTER;
      if (shooter && entry.getValue().shot() == null) {
        flaws.add(Flaw.fatal(file, "slot", "a shooter needs a \"shot\""));
      } else if (!shooter && entry.getValue().shot() != null) {
        flaws.add(Flaw.tolerable(file, "shot", "only a shooter has a \"shot\"; it is not used"));
      }
    }
    for (WeaponSlot slot : WeaponSlot.values()) {
      if (Loadout.weapons(content, slot).isEmpty()) {
        flaws.add(Flaw.fatal(WeaponSpec.KIND.location(), "slot", "no weapon has the slot " + slot));
      }
    }
  }

  private static void checkShares(SortedMap<String, EnemySpec> enemies, List<Flaw> flaws) {
    double total = 0;
    for (Map.Entry<String, EnemySpec> entry : enemies.entrySet()) {
      total += Objects.requireNonNullElse(entry.getValue().share(), 0.0);
      // Shares such as 0.1, 0.2 and 0.7 come to a hair over 1 in binary.
      if (total > 1.000_001) {
        String message = "the enemies' shares add up to more than 1, so they are scaled down";
        flaws.add(Flaw.tolerable(EnemySpec.KIND.file(entry.getKey()), "share", message));
        return;
      }
    }
  }

  /** A model that cannot be read is no reason to stop: the game shows a stand-in. */
  private static void checkModels(Content content, List<Flaw> flaws) {
    List<String> files =
        Slot.looks(content).values().stream()
            .flatMap(look -> Stream.of(look.detailed(), look.simple()))
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    for (String file : files) {
      Asset model = content.assets().get(file);
      if (model != null && !model.builtIn()) {
        model
            .derive(Verdict.class, () -> judge(model, file))
            .failure()
            .ifPresent(why -> flaws.add(Flaw.tolerable(file, "", why)));
      }
    }
  }

  private static Verdict judge(Asset model, String file) {
    try {
      GlbReader.read(model.bytes(), file);
      return new Verdict(Optional.empty());
    } catch (BadInputException unreadable) {
      return new Verdict(
          Optional.of(String.valueOf(unreadable.getMessage()).replace(file + ": ", "")));
    }
  }

  /** A loadout that names what is not there is no reason to stop: the menu leaves it out. */
  private static void checkLoadouts(Content content, List<Flaw> flaws) {
    List<String> heroes = Loadout.heroes(content);
    List<String> returning = Loadout.weapons(content, WeaponSlot.RETURNING);
    List<String> shooters = Loadout.weapons(content, WeaponSlot.SHOOTER);
    content
        .all(LoadoutSpec.KIND)
        .forEach((id, spec) -> {
          String file = LoadoutSpec.KIND.file(id);
          missing(file, "hero", "hero", spec.hero(), heroes).ifPresent(flaws::add);
          missing(file, "returning", "returning weapon", spec.returning(), returning)
              .ifPresent(flaws::add);
          missing(file, "shooter", "shooter", spec.shooter(), shooters).ifPresent(flaws::add);
        });
  }

  private static Optional<Flaw> missing(
      String file, String path, String what, String id, List<String> present) {
    if (present.contains(id)) {
      return Optional.empty();
    }
    String message = "no " + what + " \"" + id + "\"; " + Suggestions.hint(id, present);
    return Optional.of(Flaw.tolerable(file, path, message));
  }

  private static void checkLineup(Content content, List<Flaw> flaws) {
    Tuning.Lineup lineup = content.get(Tuning.KIND).lineup();
    checkNames("heroes", lineup.heroes(), content.all(HeroSpec.KIND).keySet(), flaws);
    checkNames("weapons", lineup.weapons(), content.all(WeaponSpec.KIND).keySet(), flaws);
  }

  private static void checkNames(
      String list, List<String> named, Set<String> present, List<Flaw> flaws) {
    for (int i = 0; i < named.size(); i++) {
      String id = named.get(i);
      if (!present.contains(id)) {
        flaws.add(
            Flaw.tolerable(
                Tuning.KIND.location(),
                JsonSource.item("lineup." + list, i),
                "no \"" + id + "\" in " + list + "/; " + Suggestions.hint(id, present)));
      }
    }
  }
}
