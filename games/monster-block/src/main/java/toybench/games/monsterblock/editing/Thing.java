package toybench.games.monsterblock.editing;

import java.util.stream.Stream;
import toybench.engine.json.Json;
import toybench.engine.scene.Item;
import toybench.games.monsterblock.rules.CitySpec;

/** The sorts of item in a city, in the order that its check counts them. */
public enum Thing {
  BUILDING("buildings"),
  CAR("cars"),
  START("start");

  private final String list;

  Thing(String list) {
    this.list = list;
  }

  public static Thing of(Item item) {
    return Stream.of(values())
        .filter(thing -> thing.list.equals(item.list()))
        .findFirst()
        .orElseThrow();
  }

  public static CitySpec.House house(Item item) {
    return Json.bind(item.values(), CitySpec.House.class);
  }

  public static CitySpec.Parked car(Item item) {
    return Json.bind(item.values(), CitySpec.Parked.class);
  }

  String list() {
    return list;
  }

  Item item(Record values) {
    return new Item(list, Json.tree(values));
  }
}
