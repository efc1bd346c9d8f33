package toybench.games.monsterblock.editing;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.scene.Item;
import toybench.engine.scene.Stock;
import toybench.games.monsterblock.rules.CitySpec;
import toybench.games.monsterblock.rules.CitySpec.House;
import toybench.games.monsterblock.rules.Livery;
import toybench.games.monsterblock.rules.Look.Colour;
import toybench.games.monsterblock.rules.Look.Sign;
import toybench.games.monsterblock.rules.Plot.Awning;

/** What can be placed. The buildings differ only in the values that they start with. */
final class Palette {
  private static final int SHOP_FLOORS = 2;
  private static final int TOWER_FLOORS = 7;

  private Palette() {}

  static List<Stock> stock() {
    List<Item> items = new ArrayList<>();
    List.of(
            new House(0, 0, 3.9, 3.9, 2, Awning.PLUS_Z, Colour.MUSTARD, null, null, 1),
            new House(0, 0, 3.9, 3.9, 4, Awning.NONE, Colour.TERRACOTTA, null, null, 2),
            new House(0, 0, 3.9, 3.9, 8, Awning.NONE, Colour.SLATE, null, null, 3),
            new House(0, 0, 3.9, 3.9, 5, Awning.PLUS_Z, Colour.ROSE, Sign.HOTEL, null, 4),
            new House(0, 0, 3.9, 3.9, 3, Awning.NONE, Colour.TEAL, Sign.TRIPO, true, 5))
        .forEach(house -> items.add(Thing.BUILDING.item(house)));
    for (Livery livery : Livery.values()) {
      items.add(Thing.CAR.item(new CitySpec.Parked(0, 0, 0, livery)));
    }
    items.add(Thing.START.item(new CitySpec.Start(0, 0)));
    return items.stream().map(item -> new Stock(idOf(item), item.list(), item)).toList();
  }

  static String idOf(Item item) {
    return switch (Thing.of(item)) {
      case BUILDING -> idOf(Thing.house(item));
      case CAR -> "car-" + Thing.car(item).livery();
      case START -> "start";
    };
  }

  private static String idOf(House house) {
    if (house.look().workshop()) {
      return "workshop";
    }
    if (house.sign() == Sign.HOTEL) {
      return "hotel";
    }
    if (house.floors() >= TOWER_FLOORS) {
      return "tower";
    }
    return house.floors() <= SHOP_FLOORS ? "shop" : "flats";
  }
}
