package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import toybench.engine.content.Content;
import toybench.engine.content.Flaw;
import toybench.engine.model.Model;

/** What must hold between the numbers and the models for a round to be playable. */
public final class ContentCheck {
  private static final String GAME_FILE = Tuning.KIND.location();
  private static final String PNG_START = "89504e47";
  private static final String JPEG_START = "ffd8ff";

  private ContentCheck() {}

  public static List<Flaw> flaws(Content content) {
    Tuning tuning = content.get(Tuning.KIND);
    Tuning.BuildingPlan building = tuning.building();
    List<Flaw> flaws = new ArrayList<>();
    if (building.minFloors() > building.maxFloors()) {
      flaws.add(Flaw.fatal(GAME_FILE, "building.minFloors", "minFloors is more than maxFloors"));
    }
    if (building.minSide() > building.maxSide()) {
      flaws.add(Flaw.fatal(GAME_FILE, "building.minSide", "minSide is more than maxSide"));
    }
    SortedMap<String, MonsterSpec> monsters = content.all(MonsterSpec.KIND);
    monsters.forEach((id, monster) -> {
      checkModel(monster, content, flaws);
      checkPortrait(monster.portrait(), content, flaws);
      checkFit(id, monster, content, flaws);
    });
    content.all(CitySpec.KIND).forEach((id, city) -> checkCity(id, city, content, flaws));
    return flaws;
  }

  /** The width of the narrowest avenue in which a monster can turn round. */
  static double roomToTurn(MonsterSpec monster, Content content) {
    return Rig.footprint(monster, content).diameter()
        + 2 * content.get(Tuning.KIND).movement().margin();
  }

  /** Doubts are left out, since any flaw makes the commands refuse a pack. */
  private static void checkCity(String id, CitySpec city, Content content, List<Flaw> flaws) {
    String file = CitySpec.KIND.file(id);
    if (id.equals(CitySpec.NUMBERED_BLOCK)) {
      flaws.add(
          Flaw.fatal(
              file,
              "",
              "\"block\" is the level that a block number lays out; give this city's file another name"));
    }
    for (CityCheck.Found found : CityCheck.of(content, city)) {
      if (found.fault().fatal()) {
        String message = found.fault().message(found.arguments().toArray());
        flaws.add(Flaw.fatal(file, CityCheck.path(city, found), message));
      }
    }
  }

  private static void checkModel(MonsterSpec monster, Content content, List<Flaw> flaws) {
    String file = monster.model();
    Optional<String> failure = Rig.failure(monster, content);
    if (failure.isPresent()) {
      flaws.add(Flaw.tolerable(file, "", failure.get().replace(file + ": ", "")));
      return;
    }
    Model model = Rig.of(monster, content).orElseThrow().model();
    List<String> missing =
        Rig.REQUIRED_CLIPS.stream().filter(name -> model.clip(name).isEmpty()).toList();
    if (!missing.isEmpty()) {
      // With all its clips it needs no skin: they may move its parts.
      if (!model.skinned()) {
        flaws.add(Flaw.tolerable(file, "", "the model has no rig (no skinned mesh)"));
      }
      String message = "the model has no clip named " + String.join(" or ", missing);
      flaws.add(Flaw.tolerable(file, "", message));
    }
  }

  private static void checkPortrait(String file, Content content, List<Flaw> flaws) {
    byte[] bytes = content.asset(file).bytes();
    String start = HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, 4));
    if (!start.equals(PNG_START) && !start.startsWith(JPEG_START)) {
      flaws.add(Flaw.tolerable(file, "", "this is not a PNG or JPEG picture"));
    }
  }

  private static void checkFit(String id, MonsterSpec monster, Content content, List<Flaw> flaws) {
    Tuning tuning = content.get(Tuning.KIND);
    double needed = roomToTurn(monster, content);
    double avenue = narrowestAvenue(tuning.city(), tuning.building());
    if (needed > avenue) {
      String message =
          "%s needs %.2f m to turn round, but the narrowest avenue is %.2f m; lower its height or"
              + " building.maxSide, or raise city.spacing and city.size";
      flaws.add(
          Flaw.fatal(
              MonsterSpec.KIND.file(id),
              "height",
              String.format(Locale.ROOT, message, id, needed, avenue)));
    }
  }

  static double narrowestAvenue(Tuning.CityPlan city, Tuning.BuildingPlan building) {
    double half = building.maxSide() / 2 + building.rim();
    double inner = city.spacing() - 2 * half;
    double lastRow = Layout.avenue(Layout.ROWS, city) - city.spacing() / 2;
    double outer = city.size() / 2 - city.verge() - lastRow - half;
    return Math.min(inner, outer) - building.awningDepth();
  }
}
