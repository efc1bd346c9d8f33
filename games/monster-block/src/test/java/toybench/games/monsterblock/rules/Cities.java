package toybench.games.monsterblock.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.games.monsterblock.MonsterBlock;
import toybench.games.monsterblock.rules.CitySpec.House;
import toybench.games.monsterblock.rules.CitySpec.Parked;

/** Cities for tests. The monster starts in the middle. */
public final class Cities {
  public static final Content SHIPPED = new MonsterBlock().content().builtIn();

  private Cities() {}

  public static House house(double x, double z) {
    return house(x, z, 4, 4, 2);
  }

  public static House house(double x, double z, double width, double depth, int floors) {
    return new House(x, z, width, depth, floors, Plot.Awning.NONE, Look.Colour.ROSE, null, null, 1);
  }

  public static Parked car(double x, double z) {
    return new Parked(x, z, 0, Livery.RED);
  }

  public static CitySpec of(House... houses) {
    return of(List.of(houses), List.of());
  }

  public static CitySpec of(List<House> houses, List<Parked> cars) {
    return new CitySpec(
        new TreeMap<>(Map.of("en", "Test")), 1, new CitySpec.Start(0, 0), houses, cars);
  }

  /** As many buildings as a city holds, round a yard. */
  public static CitySpec crowded() {
    List<House> houses = new ArrayList<>();
    for (int cell = 0; houses.size() < CitySpec.MOST_BUILDINGS; cell++) {
      int column = cell % 9 - 4;
      int row = cell / 9 - 4;
      if (column != 0 || row != 0) {
        houses.add(house(5.5 * column, 5.5 * row, 4, 4, 1 + cell % 12));
      }
    }
    return of(houses, List.of(car(0, 2)));
  }

  public static Content with(String id, CitySpec city) {
    String file = CitySpec.KIND.file(id);
    return SHIPPED.withDocument(
        file, JsonSource.parse(file, CitySpec.KIND.type().of(city).toBytes()));
  }
}
