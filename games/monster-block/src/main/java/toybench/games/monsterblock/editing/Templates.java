package toybench.games.monsterblock.editing;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.CitySpec.House;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.Look.Colour;
import toybench.games.monsterblock.rules.Look.Sign;
import toybench.games.monsterblock.rules.Plot.Awning;
import toybench.games.monsterblock.rules.Tuning;

/** The cities to start from. */
final class Templates {
  private Templates() {}

  static SequencedMap<String, CitySpec> all(Tuning tuning) {
    Layout first = Layout.of(1, tuning);
    SequencedMap<String, CitySpec> all = new LinkedHashMap<>();
    all.put("block", CitySpec.of(name("My city", "わたしの街", "我的城市"), first));
    all.put("tower", tower(CitySpec.of(name("Lone tower", "ぽつんとタワー", "孤塔"), first)));
    all.put("street", street(CitySpec.of(name("High street", "商店街", "商业街"), first)));
    return all;
  }

  static CitySpec block(long number, Tuning tuning) {
    return CitySpec.of(
        name("Block " + number, "街区 " + number, "街区 " + number), Layout.of(number, tuning));
  }

  private static CitySpec tower(CitySpec block) {
    House lot = block.buildings().get(Layout.ROWS + 1);
    House tower =
        new House(lot.x(), lot.z(), 4.4, 4.4, 9, Awning.PLUS_Z, Colour.ROSE, Sign.HOTEL, null, 1);
    return new CitySpec(
        block.name(), block.block(), block.start(), List.of(tower), block.cars().subList(0, 1));
  }

  /** Two terraces, which face each other across the middle avenue. */
  private static CitySpec street(CitySpec block) {
    double side = Math.abs(block.buildings().get(Layout.ROWS).z());
    List<House> houses = new ArrayList<>();
    for (int index = 0; index < Layout.LOTS; index++) {
      House model = block.buildings().get(index);
      boolean behind = index < Layout.LOTS / 2;
      int along = index % (Layout.LOTS / 2);
      // Four stand wall to wall on each side of the crossing.
      double x = (along < Layout.ROWS ? -1 : 1) * (side + 3.9 * (along % Layout.ROWS));
      houses.add(
          new House(
              CitySpec.rounded(x),
              behind ? -side : side,
              3.9,
              3.9,
              behind ? 3 + index % 3 : 2 + index % 2,
              index % 2 == 0 ? Awning.PLUS_Z : Awning.NONE,
              model.colour(),
              model.sign(),
              null,
              model.details()));
    }
    List<CitySpec.Parked> cars =
        block.cars().stream()
            .filter(car ->
                houses.stream().allMatch(house -> house.walls().distanceTo(car.x(), car.z()) > 1.2))
            .toList();
    return new CitySpec(block.name(), block.block(), block.start(), List.copyOf(houses), cars);
  }

  private static SortedMap<String, String> name(String english, String japanese, String chinese) {
    return new TreeMap<>(Map.of("en", english, "ja", japanese, "zh", chinese));
  }
}
